"""Giving a counted loop another start, step, bound or exit test, with which it still ends."""

import operator
from typing import NamedTuple

from irfuzz import ir
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.ir.match import inverse, swapped

_MOST_TRIPS = 20
_STEPS = (1, 1, -1, -1, 2, 3, 4, 5, -2, -3, 7, 16)
_ATTEMPTS = 6


class _Counter(NamedTuple):
    """The loop goes on while `test` is `stays_on`."""

    phi: ir.Phi
    stepped: ir.BinaryOp
    test: ir.Compare
    stays_on: bool


def _counters(mutant: Mutant) -> list[_Counter]:
    found = []
    for block in mutant.blocks:
        match block.terminator:
            case ir.Branch(ir.Compare(_, ir.Instruction() as tested, _) as test, if_true, if_false) as branch:
                phi = tested.lhs if isinstance(tested, ir.BinaryOp) else tested
                if branch in mutant.protected and isinstance(phi, ir.Phi) and len(phi.operands) == 2:
                    stepped = phi.operands[1]
                    is_counter = isinstance(stepped, ir.BinaryOp) and stepped.opcode == "add" and stepped.lhs is phi
                    if is_counter and isinstance(stepped, ir.BinaryOp) and isinstance(stepped.rhs, ir.ConstantInt):
                        stays_on = mutant.blocks.index(if_true) < mutant.blocks.index(if_false)
                        found += [_Counter(phi, stepped, test, stays_on)] * (tested in (phi, stepped))
    return found


def _ends(type: ir.IntType, first: int, step: int, predicate: str, bound: int) -> bool:
    bias = type.sign_bit * predicate.startswith("s")
    goes_on = getattr(operator, predicate[-2:])
    tested = ((first + step * trip + bias) & type.mask for trip in range(_MOST_TRIPS))
    return not all(goes_on(number, (bound + bias) & type.mask) for number in tested)


def _drawn(g: Generator, type: ir.IntType, start: int, step: int, predicate: str) -> tuple[int, int, str, int]:
    """A start, step, predicate and bound. Steps often miss the bound, and the count often meets an edge of the type."""
    step = g.pick(_STEPS) if g.chance(0.4) else step
    if g.chance(0.2):  # with such a step a counter can wrap, and still end soon
        step = (type.mask // g.pick((3, 4, 5, 7)) + g.below(8) or 1) * g.pick((1, 1, -1))
    predicate = g.pick(ir.ICMP_PREDICATES) if g.chance(0.6) else predicate
    trips = g.pick((0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9))
    if g.chance(0.5):
        start = g.pick((0, 0, type.sign_bit)) - step * g.below(trips + 2) + g.pick((0, 0, -1, 1))
    if g.chance(0.15):  # the last step may leap over both the bound and the edge
        edge = type.sign_bit * predicate.startswith("s")
        return start, step, predicate, edge + g.pick((-1, -2, -3) if step > 0 else (0, 1, 2))
    return start, step, predicate, start + step * trips + g.pick((0, 0, 0, 1, -1))


def recount(mutant: Mutant) -> bool:
    if not (counters := _counters(mutant)):
        return False
    g = mutant.g
    phi, stepped, test, stays_on = g.pick(counters)
    type, step = phi.type, stepped.rhs
    assert isinstance(type, ir.IntType) and isinstance(step, ir.ConstantInt)
    old = test.predicate if stays_on else inverse(test.predicate)
    if not isinstance(test.rhs, ir.Constant) and old not in ("eq", "ne") and g.chance(0.5):
        other = g.pick("su") + old[1] + g.pick("te")  # the same way, so that it ends at most a trip later
        test.predicate = other if stays_on else inverse(other)
        return True
    for _ in range(_ATTEMPTS):
        g.next_record()
        start, stride, predicate, bound = _drawn(g, type, ir.int_value(phi.operands[0]) or 0, step.signed, old)
        tested = test.lhs if stepped not in mutant.available(test) or g.chance(0.6) else g.pick((phi, stepped))
        ahead = g.pick((-1, 1, 2, -stride, 2 * stride)) if g.chance(0.2) else 0  # a sum that is not the next count
        if _ends(type, start + (ahead or stride * (tested is stepped)), stride, predicate, bound):
            unused = [phi.operands[0], test.rhs]
            if ahead:
                tested = g.named(ir.BinaryOp("add", phi, ir.const_int(type, ahead))).insert_before(test)
            phi.set_operand(0, ir.const_int(type, start))
            stepped.rhs, stepped.flags = ir.const_int(type, stride), stepped.flags if g.chance(0.3) else frozenset()
            test.set_operands((tested, ir.const_int(type, bound)))
            test.predicate, test.flags = predicate if stays_on else inverse(predicate), frozenset()
            if g.chance(0.1):
                stepped.opcode, stepped.rhs, stepped.flags = "sub", ir.const_int(type, -stride), frozenset()
            if g.chance(0.1):
                test.predicate = swapped(test.predicate)
                test.set_operands(test.operands[::-1])
            mutant.sweep(unused)
            mutant.also_shown += [g.pick((phi, stepped))] * g.chance(0.5)
            return True
    return False
