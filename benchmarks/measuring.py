"""Running commands by CPU time, that of their children included."""

import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from irfuzz.campaign.store.finding import Finding
from irfuzz.campaign.store.folder import Store
from irfuzz.errors import InputError

IRFUZZ = (sys.executable, "-m", "irfuzz")


def timed(*words: object, given: str = "", cwd: Path | None = None) -> tuple[float, subprocess.CompletedProcess[str]]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ended = subprocess.run(list(map(str, words)), input=given, cwd=cwd, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, ended


def fuzzing(out: Path, budget: float, *options: object, pause: float = 1) -> Iterator[tuple[float, list[Finding]]]:
    """`irfuzz run` with one job: after each `pause`, its CPU seconds and findings so far.

    It is stopped once it has spent the `budget`, or the caller has seen enough.
    """
    words = [*IRFUZZ, "run", *options, "--jobs", 1, "--time", "1000h", "--out", out]
    run, spent = psutil.Popen(list(map(str, words)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL), 0.0
    try:
        while spent < budget:
            time.sleep(pause)
            if run.poll() is not None:
                sys.exit(f"this ended early, with status {run.returncode}: {shlex.join(run.args)}")
            spent = _cpu_seconds(run)
            with suppress(InputError):  # the run was just moving a finding
                yield spent, Store(out).findings()
    finally:
        with suppress(psutil.NoSuchProcess):
            run.terminate()
        run.wait()


def _cpu_seconds(process: psutil.Process) -> float:
    total = 0.0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total
