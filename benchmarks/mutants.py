"""Mutation testing of the harness: plant one fault at a time in a reference pass, and fuzz it.

    python benchmarks/mutants.py [--count 200] [--seconds 10] [--seed 0] [PASS]...

A mutant that is not caught is compared with the real pass on the cases that were tried. It is "same output" if the
two never differ, debug info included, and "more cautious" if the real pass, run after it, always finishes its job.
Those two groups are left out of the score. They may hide inputs that the generator lacks, so all are listed.
"""

from __future__ import annotations

import argparse
import ast
import gc
import os
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

import irfuzz
from irfuzz import ir
from irfuzz.check.cases import anonymous_text
from irfuzz.check.oracles.debug_info import debugify
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.passes import BUILT_IN

PACKAGE = Path(irfuzz.__file__).parent
SOURCES = {
    "dce": ["passes/dce.py"],
    "reg2mem": ["passes/reg2mem.py"],
    "mem2reg": ["passes/mem2reg.py"],
    "store-merge": ["passes/store_merge.py", "analysis/alias.py"],
    "lower-atomics": ["passes/lower_atomics.py"],
    "arc-contract": ["passes/arc_contract.py"],
    "indvars": ["passes/indvars.py", "analysis/scalar_evolution.py", "analysis/expander.py", "analysis/expressions.py"],
}
BATCH = 100
COMPARED = 1000
ORDERED = ast.Sub | ast.FloorDiv | ast.Mod | ast.LShift | ast.RShift
OFF_BY_ONE = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}


@dataclass
class Mutant:
    pass_name: str
    path: Path
    kind: str
    old: ast.AST
    new: ast.AST

    def __str__(self) -> str:
        old, new = (ast.unparse(node).partition("\n")[0][:70] for node in (self.old, self.new))
        return f"{self.path.name}:{self.old.lineno} {self.kind}: `{old}` -> `{new}`"

    @contextmanager
    def planted(self) -> Iterator[None]:
        """Swap the code of the live functions, so that whatever imported them runs the mutant."""
        mutant, place = self, lambda node: (type(node), *(getattr(node, name, None) for name in node._attributes))

        class Replace(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return mutant.new if place(node) == place(mutant.old) else self.generic_visit(node)

        tree = ast.fix_missing_locations(Replace().visit(ast.parse(self.path.read_text())))
        codes = {(code.co_qualname, code.co_firstlineno): code for code in nested(compile(tree, self.path, "exec"))}
        live = {
            each: each.__code__
            for each in gc.get_objects()
            if type(each) is FunctionType and each.__code__.co_filename == str(self.path)
        }
        for function, code in live.items():
            function.__code__ = codes.get((code.co_qualname, code.co_firstlineno), code)
        try:
            yield
        finally:
            for function, code in live.items():
                function.__code__ = code


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def changed(node: ast.AST, **fields: object) -> ast.AST:
    copy = deepcopy(node)
    vars(copy).update(fields)
    return copy


def variants(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    match node:
        case ast.If(test=test, body=body) if "Defect." not in ast.unparse(test):
            bails_out = isinstance(body[-1], ast.Continue | ast.Break) or ast.unparse(body[-1]) in (
                "return", "return None", "return False"
            )  # fmt: skip
            yield "drop a guard", changed(node, test=ast.Constant(not bails_out))
        case ast.BoolOp(values=values):
            for index, value in enumerate(values):
                if "Defect." not in ast.unparse(value):
                    rest = values[:index] + values[index + 1 :]
                    yield "drop a guard", changed(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.IfExp(test=test) if "Defect." not in ast.unparse(test):
            yield "swap operands", changed(node, body=node.orelse, orelse=node.body)
        case ast.BinOp(op=op) if isinstance(op, ORDERED):
            yield "swap operands", changed(node, left=node.right, right=node.left)
        case ast.Call(args=[first, second, *rest]) if ast.unparse(node.func) not in ("isinstance", "cast", "getattr"):
            if not any(isinstance(arg, ast.Constant | ast.Starred) for arg in (first, second)):
                yield "swap operands", changed(node, args=[second, first, *rest])
        case ast.Compare(ops=[op]) if type(op) in OFF_BY_ONE:
            yield "off by one", changed(node, ops=[OFF_BY_ONE[type(op)]()])
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            yield "off by one", changed(node, value=value + 1)
        case ast.Expr(value=ast.Call() as call):
            yield "skip an erase" if "erase" in ast.unparse(call.func) else "skip a statement", ast.Pass()
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript()]) | ast.AugAssign():
            yield "skip a statement", ast.Pass()


def mutants_of(pass_name: str) -> Iterator[Mutant]:
    for path in (PACKAGE / name for name in SOURCES[pass_name]):
        tree = ast.parse(path.read_text())
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and not node.name[-1].isdigit()]
        for function in (node for owner in (tree, *classes) for node in owner.body):
            if isinstance(function, ast.FunctionDef):  # a class named for a year is a historical version
                for node in (node for statement in function.body for node in ast.walk(statement)):
                    yield from (Mutant(pass_name, path, kind, node, new) for kind, new in variants(node))


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def cases(pass_name: str, seed: int, numbers: range) -> list[ir.Function]:
    strategy, module = load_strategy(BUILT_IN[pass_name].strategies[0]), ir.Module()
    return [generate(case_bytes(seed, number, strategy), strategy, f"f{number}", module) for number in numbers]


def fuzz(mutant: Mutant, seconds: float, seed: int) -> tuple[str | None, int]:
    """The kind of the first failure, and how many cases were tried."""
    subject = load_subject(BUILT_IN[mutant.pass_name], SubjectOptions(time_limit=1))
    end, tried = cpu_seconds() + seconds, 0
    failing = None
    with mutant.planted():
        while failing is None and cpu_seconds() < end:
            batch = cases(mutant.pass_name, seed, range(tried, tried + min(BATCH, max(tried, 10))))
            tried += len(batch)
            failing = next((pair for pair in zip(batch, subject.examine(batch), strict=True) if pair[1].failures), None)
    if failing is None:
        return None, tried
    case, outcome = failing
    if subject.examine([case])[0].failures:
        raise SystemExit(f"{mutant.pass_name} itself fails, so the score would mean nothing:\n{case}")
    return outcome.failures[0].kind.value, tried


def outputs(pass_name: str, functions: list[ir.Function]) -> list[ir.Function]:
    copies = [ir.extract(function) for function in functions]
    for copy in copies:
        BUILT_IN[pass_name](copy)
    return copies


def why_missed(mutant: Mutant, tried: int, seed: int) -> str:
    sources = [ir.extract(case) for case in cases(mutant.pass_name, seed, range(min(tried, COMPARED)))]
    for source in sources:
        debugify(source)
    expected = outputs(mutant.pass_name, sources)
    with mutant.planted():
        actual = outputs(mutant.pass_name, sources)

    def text(function: ir.Function) -> str:
        return anonymous_text(ir.extract(function).module)

    differing = [pair for pair in zip(expected, actual, strict=True) if text(pair[0]) != text(pair[1])]
    if not differing:
        return "same output"
    finished = outputs(mutant.pass_name, [partial for _, partial in differing])
    is_cautious = all(text(wanted) == text(got) for (wanted, _), got in zip(differing, finished, strict=True))
    return "more cautious" if is_cautious else "survived"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("passes", nargs="*", default=list(SOURCES))
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=10, help="CPU seconds for each mutant")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    everything = [mutant for name in arguments.passes for mutant in mutants_of(name)]
    chosen = random.Random(arguments.seed).sample(everything, min(arguments.count, len(everything)))
    results: Counter[str] = Counter()
    for mutant in chosen:
        kind, tried = fuzz(mutant, arguments.seconds, arguments.seed)
        result = kind or why_missed(mutant, tried, arguments.seed)
        results[result] += 1
        print(f"{result:16}{tried:6} cases  {mutant}", flush=True)
    print(f"\n{len(chosen)} of {len(everything)} mutants: " + ", ".join(f"{n} {r}" for r, n in results.most_common()))
    counted = len(chosen) - results["same output"] - results["more cautious"]
    for label, left_out in (("caught", 0), ("caught, of those that do not raise", results["crash"])):
        caught, total = counted - results["survived"] - left_out, counted - left_out
        print(f"{label}: {caught} of {total} ({caught / max(total, 1):.0%})")


if __name__ == "__main__":
    main()
