"""Every speed figure, as a ratio of CPU times within one run.

    python benchmarks/speed.py [loop] [python] [fronts] [engines] [strategies] [growth] [exec] [api] [real] [start]
                               [--scale 1] [--seed 1] [--older CHECKOUT] [--programs FOLDER]

`loop` needs opt-22, `exec` clang-22 and libstb-dev, and `real` what real_programs.py does; it keeps their IR in
--programs. CPU times include start-up and all child processes. --scale multiplies the amount of work.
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

import real_programs
import scaling
from scaling import IRFUZZ

from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.generate import case_bytes, generate, load_strategy

OPT = "opt-22"


class Cost(NamedTuple):
    seconds: float
    megabytes: int
    output: str


def cost(*command, cwd=None, statuses=(0,)):
    env = os.environ | {"PYTHONPATH": str(cwd)} if cwd else None  # the Pythons that an older checkout starts need it
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen([*map(str, command)], stdout=output, stderr=subprocess.DEVNULL, cwd=cwd, env=env)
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
    for name in ("dce", "mem2reg", "store-merge"):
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
    cli = fuzz(folder, "dce", "dce", cases, "--feedback").seconds  # the fixture learns the pass too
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


def execution(folder, scale, older):
    """Each program of long_loops/ has a function `f`, and on its first line the argument for a scale of 1."""
    for source in sorted(Path(__file__).with_name("long_loops").iterdir()):
        count = int(int(source.read_text().split()[1]) * scale)
        for level in ("-O0", "-O2") if source.suffix == ".c" else ("",):
            path = Path(folder, "loop.ll") if level else source
            if level:
                cost("clang-22", level, "-w", "-S", "-emit-llvm", source, "-o", path)
            outputs = set()

            def seconds_in(cwd, path=path, count=count, outputs=outputs):
                spent = cost(*IRFUZZ, "exec", path.resolve(), "--function=f", "--fuel=1000000000", count, cwd=cwd)
                outputs.add(spent.output)
                return spent.seconds

            seconds, ratio = over_older(older, seconds_in)
            print(f"exec {source.name} {level}: {seconds:.2f} s{ratio}" + ", WITH ANOTHER RESULT" * (len(outputs) > 1))


def api(folder, scale, seed, older):
    """The functions are made beforehand, so that both checkouts get the same."""
    calls = int(200 * scale)
    for name in ("dce", "mem2reg"):
        strategy = load_strategy(name)
        texts = [str(generate(case_bytes(seed, index, strategy), strategy).module) for index in range(calls)]
        (path := Path(folder, "functions.json")).write_text(json.dumps(texts))
        command = sys.executable, "-c", CHECK_EACH, name, path
        seconds, ratio = over_older(older, lambda cwd, command=command: cost(*command, cwd=cwd).seconds)
        print(f"check_pass, {name}: {seconds / calls * 1000:.0f} ms a call{ratio}")


CHECK_EACH = """
import contextlib, json, sys, irfuzz
for text in json.load(open(sys.argv[2])):
    with contextlib.suppress(AssertionError):
        irfuzz.check_pass(sys.argv[1], text, function="f")
"""


def real(folder, scale, seed, older, programs):
    """Seconds for each block, of a source or its target, that ran on a judged input."""
    (programs := Path(programs or folder).resolve()).mkdir(parents=True, exist_ok=True)
    chosen = {}
    for language, fifths in real_programs.FIFTHS.items():
        its = [each for each in real_programs.SETS["fresh"] if each.language == language]
        files = [real_programs.compiled(program, programs) for program in its]
        chosen |= real_programs.drawn(files, int(100 * scale) * fifths // 5, seed)
    script, work = Path(__file__).with_name("blocks_run.py").read_text(), {str(file): chosen[file] for file in chosen}

    def seconds_in(cwd):
        spent = cost(sys.executable, "-c", script, OPT, json.dumps(work), cwd=cwd)
        print(f"{'older' if cwd else 'ours'}: {int(spent.output):,} blocks in {spent.seconds:.0f} s")
        return spent.seconds / int(spent.output)

    seconds, ratio = over_older(older, seconds_in)
    print(f"opt:O2 on {sum(map(len, work.values()))} real functions: {1 / seconds:.1f} blocks a CPU-second{ratio}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (loop, python, fronts, engines, strategies, growth, api, real)}
    parts |= {"exec": execution, "start": scaling.start}
    scaling.run_parts(__doc__, parts, scale=1.0, seed=1, older="", programs="")
