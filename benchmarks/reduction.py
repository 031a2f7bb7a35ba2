"""irfuzz's reducer beside llvm-reduce, which has `irfuzz check` as its test.

    python benchmarks/reduction.py [--size N]... [--no-llvm-reduce]

Both get a real miscompile of LLVM 14's instcombine, buried in random arithmetic and branches. Times are the CPU
seconds of each whole command, start-up and child processes included. It needs opt-14 and llvm-reduce-22.
"""

from __future__ import annotations

import argparse
import json
import random
import shlex
import tempfile
from pathlib import Path

from measuring import IRFUZZ, timed

from irfuzz.llvm import read_module

PASS = ["--pass", "opt:instcombine", "--opt", "opt-14"]

# instcombine swaps the arms to negate the select, and leaves `nuw` on what is now the other one.
BUG = [
    "%down = sub nuw i32 %x, %y",
    "%up = sub i32 %y, %x",
    "%pick = select i1 %c, i32 %down, i32 %up",
    "%wrong = sub i32 {}, %pick",
]


def buried(size: int, seed: int) -> str:
    """A function of about `size` instructions, with the bug in its middle and every value reaching the result."""
    chance = random.Random(seed)
    lines, values, count = ["entry:"], ["%x", "%y", "%z"], 1
    while count < size:
        name, last, other = f"%v{count}", values[-1], chance.choice(values[-12:-1])
        if "%wrong" not in values and count >= (size - len(BUG)) // 2:
            name, added = "%wrong", [line.format(last) for line in BUG]
        elif size - count > 20 and chance.random() < 0.05:
            added = [
                f"{name}.if = icmp ult i32 {last}, {other}",
                f"br i1 {name}.if, label {name}.then, label {name}.else",
                f"{name[1:]}.then: {name}.a = mul i32 {last}, {chance.randrange(3, 99, 2)}",
                f"br label {name}.end",
                f"{name[1:]}.else: {name}.b = xor i32 {last}, {other}",
                f"br label {name}.end",
                f"{name[1:]}.end: {name} = phi i32 [ {name}.a, {name}.then ], [ {name}.b, {name}.else ]",
            ]
        else:
            operand = chance.choice([other, other, str(chance.randrange(3, 999, 2))])
            added = [f"{name} = {chance.choice(['add', 'xor', 'mul', 'or'])} i32 {last}, {operand}"]
        lines += added
        values.append(name)
        count += len(added)
    return "\n".join(["define i32 @f(i32 %x, i32 %y, i32 %z, i1 %c) {", *lines, f"ret i32 {values[-1]}", "}", ""])


def with_irfuzz(folder: Path) -> tuple[float, int]:
    seconds, ended = timed(*IRFUZZ, "reduce", "input.ll", *PASS, "--json", cwd=folder)
    (finding,) = json.loads(ended.stdout)["findings"]
    return seconds, finding["instructions"]


def with_llvm_reduce(folder: Path) -> tuple[float, int]:
    test = folder / "interesting.sh"
    test.write_text(f'#!/bin/sh\n{shlex.join([*IRFUZZ, "check", "--json", *PASS])} "$1" | grep -q \'"miscompile"\'\n')
    test.chmod(0o755)
    seconds, _ = timed("llvm-reduce-22", f"--test={test}", "input.ll", "-o", "reduced.ll", cwd=folder)
    return seconds, sum(function.instruction_count for function in read_module(folder / "reduced.ll").definitions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", type=int, action="append", help="instructions; default: 9 and 2000")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-llvm-reduce", action="store_true", help="it takes minutes")
    arguments = parser.parse_args()
    for size in arguments.size or (9, 2000):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "input.ll").write_text(buried(size, arguments.seed))
            ours, left = with_irfuzz(folder)
            print(f"{size:>6} instructions  irfuzz reduce {ours:7.2f} s, {left} left", flush=True)
            if not arguments.no_llvm_reduce:
                theirs, left = with_llvm_reduce(folder)
                print(f"{'':21}llvm-reduce   {theirs:7.2f} s, {left} left; {theirs / ours:.0f}x the time", flush=True)


if __name__ == "__main__":
    main()
