"""The tracking of unspecified bits is sound, by enumeration at i4.

Each operation runs twice: on every plain operand, and on every operand with every mask of open bits. Whatever a choice
of those bits gives in the first run must be covered in the second, by open bits, by poison or by a doubt.
"""

from itertools import chain, combinations, product

import numpy as np
import pytest

from irfuzz import ir
from irfuzz.interpret import Ending, execute, make_inputs
from irfuzz.interpret.values.lanes import Lanes, leaves

PREDICATES = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]
REDUCTION = "vector.reduce."


def subsets(items):
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))


def with_flags(opcode):
    return [" ".join([opcode, *flags]) for flags in subsets(ir.OPCODES[opcode].flags)]


def instructions():
    for opcode in ir.OPCODES.values():
        if (opcode.shape, opcode.operand) == ("binary", "int"):
            yield from (("i4", [4, 4], f"{head} i4 %0, %1") for head in with_flags(opcode.name))
    for head, predicate in product(with_flags("icmp"), PREDICATES):
        yield "i1", [4, 4], f"{head} {predicate} i4 %0, %1"
    casts = {"trunc": "i1 i3", "zext": "i7 i70", "sext": "i7 i70", "uitofp": "half", "sitofp": "half"}
    for opcode, results in casts.items():
        yield from ((to, [4], f"{head} i4 %0 to {to}") for head in with_flags(opcode) for to in results.split())
    yield "i4", [1, 4, 4], "select i1 %0, i4 %1, i4 %2"


def intrinsics():
    for name, intrinsic in ir.INTRINSICS.items():
        if intrinsic.domain != "int" or intrinsic.effects or name.startswith(REDUCTION):
            continue
        width = 16 if name == "bswap" else 4  # the narrowest that it takes
        count = 1 if name == "expect" else intrinsic.params.count("T")
        result = {"T": f"i{width}", "U": "i3", "{T,B}": "{i4, i1}"}[intrinsic.result]
        before = "%w = sext i4 %0 to i16\n" if name == "bswap" else ""
        args = ["i16 %w"] if before else [f"i4 %{index}" for index in range(count)]
        lasts = [["i4 1"]] if name == "expect" else [["i1 false"], ["i1 true"]] if "i1!" in intrinsic.params else [[]]
        suffix = ".i3.i4" if intrinsic.result == "U" else f".i{width}"
        for last in lasts:
            yield result, [4] * count, f"{before}call {result} @llvm.{name}{suffix}({', '.join(args + last)})"


def reductions():
    pair = "%a = insertelement <2 x i4> poison, i4 %0, i32 0\n%v = insertelement <2 x i4> %a, i4 %1, i32 1\n"
    for name, intrinsic in ir.INTRINSICS.items():
        if intrinsic.domain == "int" and name.startswith(REDUCTION):
            yield "i4", [4, 4], f"{pair}call i4 @llvm.{name}.v2i4(<2 x i4> %v)"


class Operand:
    """Every state of one operand, the last of which is poison. `choices[s]` lists the plain states that s may be."""

    def __init__(self, width, is_open=False, thinned=False):
        size = 1 << width
        states = [(b, m) for m in range(size if is_open else 1) for b in range(size) if not (thinned and b & m)]
        self.bits, self.loose = np.array([*states, (0, 0)], np.uint64).T
        self.poison = np.arange(len(self.bits)) == len(states)
        self.choices = np.array([[b ^ (m & flips) for flips in range(size)] for b, m in states] + [[size] * size])
        self.is_open = is_open

    def lanes(self, states):
        loose = self.loose[states] if self.is_open else None
        return Lanes(self.bits[states], self.poison[states], loose, undef=self.is_open)


def run_on_every_state(function, operands):
    states = np.indices([len(each.bits) for each in operands]).reshape(len(operands), -1)
    inputs = make_inputs([function], 1, plain=True).take(np.zeros(states.shape[1], np.intp))
    inputs.args[:] = map(Operand.lanes, operands, states)
    return execute(function, inputs)


def over_choices(combine, table, operands):
    """From a table over plain states, the combination of all that each state may give."""
    table = table.reshape([each.choices.max() + 1 for each in operands])
    for axis, operand in enumerate(operands):
        table = combine.reduce(table.take(operand.choices, axis), axis + 1)
    return table.ravel()


def parts(leaf):
    nothing = np.zeros(len(leaf.bits), bool)
    return leaf.bits, nothing if leaf.poison is None else leaf.poison, nothing if leaf.loose is None else leaf.loose


@pytest.mark.parametrize(
    ("result", "widths", "text"),
    [pytest.param(*case, id=case[2].splitlines()[-1]) for case in chain(instructions(), intrinsics(), reductions())],
)
def test_every_choice_of_open_bits_is_covered(result, widths, text):
    *before, last = text.splitlines()
    params = ", ".join(f"i{width} %{index}" for index, width in enumerate(widths))
    body = "\n".join([*before, f"%r = {last}", f"ret {result} %r"])
    function = ir.parse_function(f"define {result} @f({params}) {{\n{body}\n}}")
    plain = run_on_every_state(function, [Operand(width) for width in widths])
    for opened in list(subsets(range(len(widths))))[1:]:
        # Three open operands of i4 have 17 million states, so there the bits under the mask are always zero.
        thinned = sum(widths[index] for index in opened) > 9
        operands = [Operand(width, index in opened, thinned) for index, width in enumerate(widths)]
        run = run_on_every_state(function, operands)
        may_be_ub = over_choices(np.logical_or, plain.ending == Ending.UB, operands)
        assert not (run.defined & may_be_ub).any()
        assert not ((run.ending == Ending.UB) & ~may_be_ub).any()
        for (_, known), (_, tracked) in zip(
            *(leaves(function.return_type, r.value) for r in (plain, run)), strict=True
        ):
            (table, table_poison, _), (bits, poison, loose) = parts(known), parts(tracked)
            assert not (run.defined & over_choices(np.logical_or, table_poison, operands) & ~poison).any()
            ones, zeros = (over_choices(np.bitwise_or, each, operands) for each in (table, ~table))
            changing, judged = (ones & ~bits) | (zeros & bits), run.defined & ~poison
            assert not (changing & loose != changing)[judged].any()
            assert judged.any()
