"""Whether five bugs of one shape give five findings, and none new on a second night.

python benchmarks/five_bugs.py [five_bugs | five_rules] [CASES] [SEED]
"""

# ruff: noqa: SIM108

import json
import subprocess
import sys
from tempfile import TemporaryDirectory

from irfuzz import ir
from irfuzz.ir import match as m


def simplify(inst):
    """Each rule makes an `add` of a `sub`."""
    match inst:
        case m.Sub(m.Shl() as x, ir.Instruction() as y) if x.type is ir.I8 and not (inst.flags or x.flags):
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


RULES = []


def rule(*opcodes):
    def register(fold):
        RULES.append((opcodes, fold))
        return fold

    return register


def as_or(inst):
    return ir.Builder(inst).binary("or", inst.lhs, inst.rhs)


@rule("xor", "sub")
def of_equals(inst):
    """This one is right."""
    return ir.zero(inst.type) if inst.lhs is inst.rhs else None


@rule("xor")
def of_a_quotient(inst):
    return as_or(inst) if getattr(inst.lhs, "opcode", "") in ("udiv", "sdiv") else None


@rule("xor")
def of_a_cast_or_comparison(inst):
    if isinstance(inst.lhs, ir.Cast):
        return as_or(inst)
    if isinstance(inst.lhs, ir.Compare):
        return as_or(inst)
    return None


@rule("xor")
def of_anything(inst):
    if isinstance(inst.rhs, ir.Constant):
        result = as_or(inst)
    else:
        result = as_or(inst)
    return result


def five_rules(function: ir.Function):
    """Registered rules, each of which builds an `or` for an `xor`, under a worklist."""
    todo = list(function.instructions())
    while todo:
        inst = todo.pop(0)
        for opcodes, fold in RULES:
            if inst.opcode in opcodes and (new := fold(inst)) is not None:
                if isinstance(new, ir.Instruction):
                    todo.append(new)
                inst.replace_all_uses_with(new)
                inst.erase()
                break


def main(name="five_bugs", cases=10_000, first_seed=1):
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
