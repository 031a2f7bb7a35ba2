"""Feedback against blind generation, at equal CPU time.

    python benchmarks/feedback.py [python] [llvm] [--seconds 20] [--seeds 5] [--opt opt-22]

python: atheris against the random engine, on a peephole pass with ten planted crashes, each behind a pattern of two
or three instructions; and the rate of each engine on built-in passes.
llvm: a default run against one with `--no-feedback`, on three passes: the machine blocks reached, and the causes found.
"""

from __future__ import annotations

import argparse
import os
import statistics
from dataclasses import replace

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from irfuzz import ir
from irfuzz.campaign.loop import Campaign
from irfuzz.campaign.settings import PassSettings, Settings
from irfuzz.check.subjects.loading import SubjectOptions, load_subject


def opcode(value):
    return getattr(value, "opcode", None)


def needles(function: ir.Function) -> None:
    """Each `raise` is a finding of its own."""
    for inst in function.instructions():
        if len(inst.operands) < 2:
            continue
        left, right = inst.operands[:2]
        if inst.opcode == "sub" and opcode(left) == "or" and opcode(right) == "and":
            raise ValueError("rule 1")
        if inst.opcode == "xor" and opcode(left) == "shl" and opcode(right) == "lshr":
            raise ValueError("rule 2")
        if inst.opcode == "udiv" and opcode(left) == "mul" and "nuw" in left.flags:
            raise ValueError("rule 3")
        if inst.opcode == "ashr" and opcode(left) == "sub" and opcode(left.operands[0]) == "xor":
            raise ValueError("rule 4")
        if inst.opcode == "srem" and opcode(left) == "sext" and opcode(right) == "sext":
            raise ValueError("rule 5")
        if inst.opcode == "mul" and opcode(left) == "sdiv" and "exact" in left.flags and "nsw" in inst.flags:
            raise ValueError("rule 6")
        if inst.opcode == "select" and opcode(left) == "icmp" and left.predicate == "sge" and opcode(right) == "urem":
            raise ValueError("rule 7")
        if inst.opcode == "add" and opcode(left) == "freeze" and opcode(left.operands[0]) == "ashr":
            raise ValueError("rule 8")
        if inst.opcode == "and" and opcode(left) == "trunc" and opcode(left.operands[0]) == "urem":
            raise ValueError("rule 9")
        if inst.opcode == "shl" and opcode(left) == "srem" and opcode(right) == "or" and "nuw" in inst.flags:
            raise ValueError("rule 10")
        if inst.opcode in ("add", "and", "or", "xor", "mul"):
            inst.set_operands((right, left))


def run(subject, cpu_seconds, **choices):
    """A campaign in this process, until it has used so much CPU time, that of its children included."""
    spent = [0.0]
    settings = replace(Settings([PassSettings(subject)], seconds=86400), **choices)
    summary = Campaign(settings, lambda *_: {}).run(
        on_progress=lambda summary: spent.append(summary.statistics.total.cpu_seconds),
        interrupted=lambda: spent[-1] >= cpu_seconds,
    )
    assert not summary.errors, summary.errors[0].detail
    total = summary.statistics.total
    traced = summary.statistics.machine_coverage.values()
    blocks = {"machine blocks": sum(each.blocks for each in traced)} if traced else {}
    causes = sum(finding.is_reduced for finding in summary.findings)
    return blocks | {"causes": causes, "cases a CPU second": total.cases / total.cpu_seconds}


def compare(title, blind, guided):
    print(f"\n{title}\n\n| measure | blind | feedback | ratio of means |\n| --- | --- | --- | --- |")
    for measure in blind[0]:
        before, after = ([run[measure] for run in runs] for runs in (blind, guided))
        ratio = f"{statistics.mean(after) / statistics.mean(before):.2f}" if any(before) else "-"
        cells = (", ".join(f"{value:.0f}" for value in values) for values in (before, after))
        print(f"| {measure} | {' | '.join(cells)} | {ratio} |", flush=True)


def python_passes(seconds, seeds):
    subject = load_subject(needles)
    sides = ([run(subject, seconds, seed=s, strategies=["integer"], engines=[e]) for s in seeds] for e in ENGINES)
    compare("Ten planted crashes: random against atheris", *sides)
    for name in ("dce", "indvars"):
        compare(f"{name}: random against atheris", *([run(name, seconds / 4, engines=[e])] for e in ENGINES))


def llvm(seconds, seeds, opt, passes):
    def one(name, seed, feedback):
        subject = load_subject(f"opt:{name}", SubjectOptions(opt=opt))
        return run(subject, seconds, seed=seed, feedback=feedback, measure_coverage=True)

    for name in passes:
        compare(f"{name} of {opt}", *([one(name, seed, feedback) for seed in seeds] for feedback in (False, True)))


ENGINES = ("random", "atheris")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["python", "llvm"])
    parser.add_argument("--seconds", type=float, default=20, help="CPU seconds for each side and seed")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--opt", default="opt-22")
    parser.add_argument("--passes", nargs="+", default=["instcombine", "simplifycfg", "vector-combine"])
    options = parser.parse_args()
    if "python" in options.parts:
        python_passes(options.seconds, range(1, options.seeds + 1))
    if "llvm" in options.parts:
        llvm(options.seconds, range(1, options.seeds + 1), options.opt, options.passes)
