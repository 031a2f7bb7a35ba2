"""Every speed figure, as a ratio of CPU times within one run.

    python benchmarks/speed.py [loop] [python] [fronts] [engines] [strategies] [growth] [exec] [start]
                               [--scale 1] [--seed 1] [--older CHECKOUT]

`loop` needs opt-22. CPU times include start-up and all child processes. --scale multiplies the amount of work.
--older names a checkout of another commit, to give rates over its rates.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import scaling
from scaling import IRFUZZ

from irfuzz.check.subjects.loading import SubjectOptions, load_subject

OPT = "opt-22"


class Cost(NamedTuple):
    seconds: float
    megabytes: int
    output: str


def cost(*command, cwd=None, statuses=(0,)):
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen([*map(str, command)], stdout=output, stderr=subprocess.DEVNULL, cwd=cwd)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if process.returncode not in statuses:
        sys.exit(f"{command} ended with {process.returncode}\n{text[-2000:]}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10, text)


def over_older(older, seconds_in):
    """Our seconds, and a phrase that compares them. `seconds_in` gets a folder to start Python in, or None for ours."""
    if not older:
        return seconds_in(None), ""
    if not Path(older, "irfuzz", "__main__.py").is_file():
        sys.exit(f"--older: {older} is not a checkout of irfuzz")
    with tempfile.TemporaryDirectory() as folder:  # or its code would get our strategies
        for package, place in {
            "irfuzz": "irfuzz",
            "irfuzz_strategies": "strategies",
            "irfuzz_corpora": "corpora",
        }.items():
            Path(folder, package).symlink_to(Path(older, place).resolve())
        ours, theirs = seconds_in(None), seconds_in(folder)
    return ours, f", {theirs / ours:.2f}x the older checkout's rate"


def fuzz(folder, pass_name, strategy, cases, *more, seed=1, cwd=None):
    words = ["--pass", pass_name, "--strategy", strategy, "--cases", cases, "--seed", seed, "--jobs", 1]
    words += ["--opt", OPT] * pass_name.startswith("opt:")
    out = tempfile.mkdtemp(dir=folder)
    return cost(*IRFUZZ, "run", *words, *more, "--json", "--out", out, cwd=cwd, statuses=(0, 1))


def loop(folder, scale, seed):
    """The whole of `irfuzz run`, reduction of what it finds included, over one `opt` on the same functions."""
    workloads = ("instcombine", "integer", 60_000), ("O2", "loops", 6000), ("O2", "memory", 10_000)
    for pipeline, strategy, cases in workloads:
        cases, module = int(cases * scale), Path(folder, "functions.ll")
        module.write_text(cost(*IRFUZZ, "gen", "--strategy", strategy, "--count", cases, "--seed", seed).output)
        alone = cost(*load_subject(f"opt:{pipeline}", SubjectOptions(opt=OPT)).tool.opt_command, module)
        whole = fuzz(folder, f"opt:{pipeline}", strategy, cases, seed=seed)
        report = json.loads(whole.output)
        print(
            f"{pipeline} on {strategy}: {whole.seconds / alone.seconds:.1f}x opt alone "
            f"({cases / whole.seconds:,.0f} functions a CPU-second, {len(report['findings'])} findings reduced)"
        )


def python(folder, scale, seed, older):
    cases = int(4000 * scale)
    for name in ("dce", "mem2reg"):
        seconds, ratio = over_older(
            older, lambda cwd, name=name: fuzz(folder, name, "mixed", cases, seed=seed, cwd=cwd).seconds
        )
        print(f"{name} on mixed: {cases / seconds:,.0f} cases a CPU-second{ratio}")


def fronts(folder, scale):
    cases = int(12_000 * scale)
    Path(folder, "test_rate.py").write_text(
        f"def test_rate(fuzz_pass):\n    fuzz_pass('dce', strategy='dce', cases={cases}, seed=1)\n"
    )
    by_api = (
        "import irfuzz; from irfuzz.generate import *; s = load_strategy('dce')\n"
        f"for i in range({cases // 50}): irfuzz.check_pass('dce', generate(case_bytes(1, i, s), s))"
    )
    cli = fuzz(folder, "dce", "dce", cases).seconds
    fixture = cost(sys.executable, "-m", "pytest", "-q", "test_rate.py", cwd=folder).seconds
    api = cost(sys.executable, "-c", by_api).seconds * 50
    print(f"rate over the CLI's: fuzz_pass {cli / fixture:.2f}; check_pass, one thorough check a call, {cli / api:.3f}")


def engines(folder, scale):
    cases = int(6000 * scale)
    for name in ("dce", "reg2mem"):
        seconds = {
            e: fuzz(folder, name, name, cases, "--engine", e).seconds for e in ("random", "atheris", "hypothesis")
        }
        blind = seconds.pop("random")
        print(
            f"{name}, rate over random's:", ", ".join(f"{engine} {blind / own:.2f}" for engine, own in seconds.items())
        )


def strategies(folder, scale):
    cases = int(4000 * scale)
    workloads = [
        ("llvm:reassociate", name) for name in ("integer", "vector", "float", "cfg", "loops", "memory", "calls")
    ]
    workloads += [("opt:reassociate", "integer"), (f"cmd:{OPT} -S -passes=reassociate", "integer")]
    workloads += [("mem2reg", "mem2reg"), ("regalloc-fast", "registers")]
    for pass_name, strategy in workloads:
        count = cases // 4 if pass_name == "regalloc-fast" else cases
        print(
            f"{pass_name} on {strategy}: {count / fuzz(folder, pass_name, strategy, count).seconds:,.0f} a CPU-second"
        )


def _chain(name, blocks):
    body = "".join(
        f"b{n}:\n  %c{n} = icmp eq i32 %v{n}, {n}\n  %v{n + 1} = add i32 %v{n}, 3\n"
        f"  br i1 %c{n}, label %out, label %b{n + 1}\n"
        for n in range(blocks)
    )
    return f"define i32 @{name}(i32 %v0) {{\n{body}b{blocks}:\n  ret i32 %v{blocks}\nout:\n  ret i32 0\n}}\n"


def growth(folder, scale):
    def check(text):
        Path(folder, "given.ll").write_text(text)
        return cost(*IRFUZZ, "check", Path(folder, "given.ll"), Path(folder, "given.ll"), statuses=(0, 3))

    def generated(count):
        return cost(*IRFUZZ, "gen", "--strategy", "integer", "--count", count, "--seed", 2).output

    measures = {
        "check, blocks in a function": (1000, lambda size: check(_chain("f", size))),
        "check, functions in a module": (1000, lambda size: check(generated(size))),
        "run, cases": (10_000, lambda size: fuzz(folder, "llvm:reassociate", "integer", size)),
    }
    for what, (size, measure) in measures.items():
        small, large = measure(int(size * scale)), measure(int(size * scale) * 10)
        print(
            f"{what}, {int(size * scale):,} and ten times that: {large.seconds / small.seconds:.1f}x the time; "
            f"largest process {small.megabytes} and {large.megabytes} MB"
        )


LONG_LOOP = """
define i32 @f(i32 %n) {
entry:
  %total = alloca i32
  store i32 0, ptr %total
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i32, ptr %total
  %new = xor i32 %old, %i
  store i32 %new, ptr %total
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %new
}
"""


def execution(folder, scale):
    path, turns = Path(folder, "loop.ll"), int(20_000 * scale)
    path.write_text(LONG_LOOP)
    short, long = (cost(*IRFUZZ, "exec", path, count).seconds for count in (turns, turns * 10))
    print(
        f"exec, ten times the turns: {long / short:.1f}x the time; {turns * 70 / long:,.0f} instructions a CPU-second"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (loop, python, fronts, engines, strategies, growth)}
    parts |= {"exec": execution, "start": scaling.start}
    scaling.run_parts(__doc__, parts, scale=1.0, seed=1, older="")
