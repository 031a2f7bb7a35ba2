"""Whether five bugs of one shape give five findings, and none new on a second night.

python benchmarks/five_bugs.py [CASES] [SEED]
"""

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


def main(cases=20_000, first_seed=1):
    with TemporaryDirectory() as out:
        for seed in (first_seed, first_seed + 1):
            command = f"run --strategy integer --jobs 1 --json --cases {cases} --seed {seed}".split()
            command += ["--pass", f"{__file__}:five_bugs", "--out", out]
            ran = subprocess.run([sys.executable, "-m", "irfuzz", *command], stdout=subprocess.PIPE, check=False)
            run = json.loads(ran.stdout)
            share = run["reduce_seconds"] / run["cpu_seconds"]
            print(f"seed {seed}: {run['failed']} failures, {run['set_aside']} waiting, {share:.0%} of the time on them")
            for each in run["findings"]:
                print(f"  {each['state']:14}line {each['code'][0]['line']}  seen {each['count']:5}  {each['heading']}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
