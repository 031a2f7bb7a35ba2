"""Are generated functions valid, and does the interpreter agree with native code on them?

    python benchmarks/validity.py [--functions 100000] [--native 20000] [--seed 1]

Each function must pass irfuzz's verifier and LLVM's, and print the same after a parse. Exits with 1 on any failure.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from irfuzz import ir
from irfuzz.check.oracles.native_runs import compare_native
from irfuzz.check.outcome import Status
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.llvm import verify_with_llvm
from irfuzz.process import Limits

STRATEGIES = ("integer", "vector", "float", "cfg", "loops", "memory", "pointers", "calls")
BATCH = 100


def batches(count: int, seed: int) -> Iterator[tuple[str, list[ir.Function]]]:
    """The functions of one module at a time, with the command that prints them."""
    for start, strategy in zip(range(0, count, BATCH), cycle([load_strategy(name) for name in STRATEGIES])):
        module, indices = ir.Module(), range(start, min(start + BATCH, count))
        functions = [generate(case_bytes(seed, index, strategy), strategy, f"f{index}", module) for index in indices]
        yield f"strategy {strategy.name}, seed {seed}", functions


def problem_with(module: ir.Module) -> str | None:
    text = str(module)
    try:
        ir.verify(module)
        if str(ir.parse(text)) != text:
            return "it prints differently after a parse"
    except (ir.VerifyError, ir.ParseError) as error:
        return str(error)
    return verify_with_llvm(text)


def check_validity(count: int, seed: int) -> int:
    bad = 0
    for origin, functions in batches(count, seed):
        if problem_with(functions[0].module):
            problems = {function.name: problem_with(ir.extract(function).module) for function in functions}
            named = {name: problem for name, problem in problems.items() if problem} or {"all": "invalid together"}
            bad += len(named)
            print(origin, named)
    print(f"{count:,} functions verified, printed and parsed: {bad} failed")
    return bad


def check_natively(count: int, seed: int) -> int:
    statuses: Counter[Status] = Counter()
    for origin, functions in batches(count, seed):
        results = compare_native([(function, [function]) for function in functions], Limits())
        for function, (result,) in zip(functions, results, strict=True):
            statuses[result.status] += 1
            if result.status is Status.FAILED:
                print(f"{origin}: {result.summary}\n{ir.extract(function).module}")
    agreed, failed = statuses.pop(Status.OK, 0), statuses.pop(Status.FAILED, 0)
    print(f"{count:,} functions run natively: {agreed:,} agree, {failed} disagree, {statuses.total():,} not compared")
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--functions", type=int, default=100_000)
    parser.add_argument("--native", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    failures = check_validity(options.functions, options.seed) + check_natively(options.native, options.seed)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
