"""Whether five bugs of one shape give five findings, and none new on a second night.

python benchmarks/five_bugs.py [five_bugs | five_flags] [CASES] [SEED]
"""

# ruff: noqa: SIM114

import json
import subprocess
import sys
from tempfile import TemporaryDirectory

from irfuzz import ir
from irfuzz.ir import match as m


def simplify(inst):
    """Each rule makes an `add` of a `sub`."""
    match inst:
        case m.Sub(m.Shl() as x, y) if x.type is ir.I8 and not isinstance(y, ir.Constant) and "nuw" not in inst.flags:
            return ir.BinaryOp("add", x, y)
        case m.Sub(m.Mul() as x, y):
            return ir.BinaryOp("add", x, y)
        case m.Sub(x, ir.Argument() as y):
            return ir.BinaryOp("add", x, y)
        case m.Sub(x, ir.Constant() as y):
            return ir.BinaryOp("add", x, y)
        case m.Sub(x, y):
            return ir.BinaryOp("add", x, y)
    return None


def five_bugs(function: ir.Function):
    for inst in function.instructions():
        if (simpler := simplify(inst)) is not None:
            inst.replace_with(simpler)


class Flagger:
    """Each rule gives a `mul` a flag, through one helper, and the edits are made afterwards."""

    def __init__(self):
        self.flags = {}

    def promise(self, inst, flag):
        self.flags[inst] = flag

    def by_constant(self, inst):
        if inst.type is ir.I16 and isinstance(inst.lhs, ir.Cast):
            self.promise(inst, "nuw")
        else:
            self.promise(inst, "nuw")

    def by_value(self, inst):
        if inst.lhs is inst.rhs:
            self.promise(inst, "nuw")
        elif isinstance(inst.lhs, ir.Argument):
            self.promise(inst, "nuw")
        else:
            self.promise(inst, "nuw")

    def apply(self):
        for inst, flag in self.flags.items():
            inst.flags |= {flag}


def five_flags(function: ir.Function):
    flagger = Flagger()
    for inst in function.instructions():
        if inst.opcode == "mul":
            (flagger.by_constant if isinstance(inst.rhs, ir.Constant) else flagger.by_value)(inst)
    flagger.apply()


def main(name="five_bugs", cases=20_000, first_seed=1):
    with TemporaryDirectory() as out:
        for seed in (first_seed, first_seed + 1):
            command = f"run --strategy integer --jobs 1 --json --cases {cases} --seed {seed}".split()
            command += ["--pass", f"{__file__}:{name}", "--out", out]
            ran = subprocess.run([sys.executable, "-m", "irfuzz", *command], stdout=subprocess.PIPE, check=False)
            run = json.loads(ran.stdout)
            share = run["reduce_seconds"] / run["cpu_seconds"]
            print(f"seed {seed}: {run['failed']} failures, {run['set_aside']} waiting, {share:.0%} of the time on them")
            for each in run["findings"]:
                lines = ", ".join(str(frame["line"]) for frame in each["code"])
                print(f"  {each['state']:14}lines {lines}  seen {each['count']:5}  {each['heading']}")


if __name__ == "__main__":
    main(*sys.argv[1:2], *map(int, sys.argv[2:]))
