"""How a campaign scales: with jobs, with workers for one coordinator, and with the length of the run.

    python benchmarks/scaling.py [jobs] [coordinator] [dask] [memory] [start] [--seconds 30]

`jobs` goes by the clock, so it needs a quiet machine. `memory` runs for ten times --seconds.
"""

from __future__ import annotations

import argparse
import inspect
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

IRFUZZ = [sys.executable, "-m", "irfuzz"]
WORKLOAD = "llvm:instcombine", "integer"
PAIR = "".join(
    f"define i32 @{name}(i32 %x, i32 %y) {{\n  %r = add i32 {operands}\n  ret i32 %r\n}}\n"
    for name, operands in (("src", "%x, %y"), ("tgt", "%y, %x"))
)


def start_run(folder, seconds, jobs, pass_name=WORKLOAD[0], strategy=WORKLOAD[1]):
    words = ["run", "--pass", pass_name, "--strategy", strategy, "--time", f"{seconds}s", "--jobs", str(jobs)]
    words += ["--seed", "1", "--json", "--out", tempfile.mkdtemp(dir=folder)]
    return psutil.Popen([*IRFUZZ, *words], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def rate(*runs):
    return sum(report["cases"] / report["seconds"] for report in (json.loads(run.communicate()[0]) for run in runs))


def jobs(folder, seconds):
    one, two = rate(start_run(folder, seconds, 1)), rate(start_run(folder, seconds, 2))
    apart = rate(start_run(folder, seconds, 1), start_run(folder, seconds, 1))
    print(f"1 job: {one:,.0f} cases/s; 2 jobs: {two / one:.2f}x; two separate runs: {apart / one:.2f}x")


def coordinator(folder, seconds, scheduler=None):
    from irfuzz.campaign.loop import run_campaign
    from irfuzz.campaign.settings import PassSettings, Settings
    from irfuzz.check.subjects.loading import load_subject
    from irfuzz.report.files import finding_files

    subject = load_subject(WORKLOAD[0])
    address, process = scheduler or (None, None)
    settings = Settings(
        [PassSettings(subject)], seconds, strategies=[WORKLOAD[1]], feedback=True, jobs=2, scheduler=address,
        out=Path(tempfile.mkdtemp(dir=folder)),
    )  # fmt: skip
    marks = []

    def mark(summary):
        """From the first result on, so that starting up is not charged to the batches."""
        total = summary.statistics.total
        if total.cases:
            its = sum(process.cpu_times()[:2]) if process else 0
            marks.append((total.cases, total.cpu_seconds, time.process_time(), its, time.monotonic()))

    run_campaign(settings, finding_files, mark)
    cases, work, own, its, elapsed = (last - first for first, last in zip(marks[0], marks[-1], strict=True))
    costs = {"the coordinator": own}
    if process:
        before = sum(process.cpu_times()[:2])
        time.sleep(seconds / 3)
        costs["Dask's scheduler, beyond idling"] = its - (sum(process.cpu_times()[:2]) - before) * elapsed * 3 / seconds
    batches = cases / subject.batch_size
    print(f"{'Dask' if scheduler else 'local'}: a batch costs a worker {work / batches * 1000:.0f} ms")
    for who, cost in costs.items():
        print(f"  {who}: {cost / batches * 1000:.1f} ms, so one core feeds {work / cost:.0f} workers")


def dask(folder, seconds):
    file = Path(folder, "scheduler.json")
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file]
    processes = [
        psutil.Popen([sys.executable, "-m", "dask", *words, *loopback], stderr=subprocess.DEVNULL)
        for words in (["scheduler", "--port", "0"], ["worker", "--nthreads", "2", "--no-nanny"])
    ]
    try:
        while not (file.exists() and file.read_text()):
            time.sleep(0.2)
        coordinator(folder, seconds, (json.loads(file.read_text())["address"], processes[0]))
    finally:
        for process in reversed(processes):
            process.terminate()
            process.wait()


def memory(folder, seconds):
    """llvmlite leaks most at O2."""
    run, started = start_run(folder, 10 * seconds, 1, "llvm:O2", "mixed"), time.monotonic()
    peaks = [[0, 0] for _ in range(10)]
    while (tenth := int((time.monotonic() - started) / seconds)) < 10:
        with suppress(psutil.NoSuchProcess):
            sizes = [process.memory_info().rss >> 20 for process in (run, *run.children(recursive=True))]
            peaks[tenth] = [max(peaks[tenth][0], sizes[0]), max([peaks[tenth][1], *sizes[1:]])]
        time.sleep(0.1)
    run.communicate()
    for who, series in zip(("coordinator", "largest worker process"), zip(*peaks, strict=True), strict=True):
        print(f"peak MB of the {who} in each tenth of the run: {', '.join(map(str, series))}")


def start(folder):
    """The least of several runs, with compiled files in place as after an install."""
    pair = Path(folder, "pair.srctgt.ll")
    pair.write_text(PAIR)
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder, "OPENBLAS_NUM_THREADS": "1"}

    def cost(*command):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        assert process.returncode == 0
        return usage.ru_utime + usage.ru_stime

    commands = {"numpy": [sys.executable, "-c", "import numpy"], "--help": [*IRFUZZ, "--help"]}
    commands["check"] = [*IRFUZZ, "check", pair]
    costs = {name: min(cost(*command) for _ in range(8)) for name, command in commands.items()}
    numpy = costs.pop("numpy")
    print(f"import numpy: {numpy * 1000:.0f} ms;", "; ".join(f"{name}: {c / numpy:.2f}x" for name, c in costs.items()))


def run_parts(description, parts, **defaults):
    """Call each part that the command line names with a scratch folder, and the options that it has parameters for."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(parts))
    for option, default in defaults.items():
        parser.add_argument(f"--{option}", type=type(default), default=default)
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.parts:
            wanted = defaults.keys() & inspect.signature(parts[name]).parameters.keys()
            parts[name](scratch, **{option: getattr(options, option) for option in wanted})


if __name__ == "__main__":
    run_parts(__doc__, {part.__name__: part for part in (jobs, coordinator, dask, memory, start)}, seconds=30.0)
