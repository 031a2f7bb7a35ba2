"""Edits of one operation, operand or promise, and the table of all edits. Each returns whether it applied."""

from collections.abc import Callable
from typing import NamedTuple

from irfuzz import ir
from irfuzz.generate import constants, promises
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.expressions.near_copies import (
    RELATIVES,
    SHIFTS,
    is_elementwise,
    operation_name,
    other_predicate,
    takes_flags,
)
from irfuzz.generate.expressions.vectors import shuffle_mask
from irfuzz.generate.generator import Generator, flag_sets, without_implied
from irfuzz.generate.mutation import accesses, callees, company, control, details, structure
from irfuzz.generate.mutation.loop_counts import recount
from irfuzz.generate.mutation.mutant import Mutant, free_operands
from irfuzz.generate.mutation.retype import change_width, to_floats, to_pointers, vectorize
from irfuzz.generate.sorts import is_number, sort_of

_SPLICE_DEPTH = 3


def _flags(mutant: Mutant) -> bool:
    if inst := mutant.instruction(takes_flags):
        inst.flags = without_implied(inst.flags ^ mutant.g.pick(flag_sets(inst.opcode, mutant.strategy.release)))
        for each in mutant.kin(inst):
            each.flags = inst.flags
    return inst is not None


def _near_an_edge(g: Generator, type: ir.IntType, is_amount: bool) -> int:
    """At an edge of the type, alone or when another of the function's constants is added or taken away."""
    edges = (type.width, type.width - 1, 0) if is_amount else (type.sign_bit, type.sign_bit, 0, -1, type.width)
    other = g.pick(g.numbers) if g.numbers and g.chance(0.35) else 0
    number = g.pick(edges) + g.pick((0, 0, 0, 0, -1, -1, 1)) + (-other if is_amount or g.chance(0.5) else other)
    return number % type.width if is_amount and g.chance(0.9) else number


def _constant(mutant: Mutant) -> bool:
    found = mutant.operand(lambda value: isinstance(value, ir.Constant)) if mutant.g.chance(0.85) else mutant.operand()
    if found is None:
        return False
    g, (inst, index) = mutant.g, found
    old = inst.operands[index]
    if isinstance(scalar := old.type.scalar, ir.IntType) and g.chance(0.45):
        new: ir.Value = ir.const_int(old.type, _near_an_edge(g, scalar, inst.opcode in SHIFTS and index == 1))
    elif inst.opcode in SHIFTS and index == 1:
        new = constants.drawn(g, old.type, constants.shift_amount)
    elif isinstance(old, ir.ConstantAggregate) and g.chance(0.5):
        lanes = list(old.operands)
        lanes[g.below(len(lanes))] = ir.poison(old.type.scalar) if g.chance(0.5) else g.constant(old.type.scalar)
        new = ir.const_aggregate(old.type, lanes)
    elif (number := ir.int_value(old)) is not None and g.chance(0.4):
        new = ir.const_int(old.type, g.pick((number + 1, number - 1, ~number, -number, number << 1, number >> 1)))
    else:
        new = g.constant(old.type)
    for user, place in mutant.operands_that_are(old) if g.chance(0.3) else ():  # a rule may need them to stay equal
        if (user, place) != found:
            user.set_operand(place, new)
    return mutant.replace(inst, index, new)


def _predicate(mutant: Mutant) -> bool:
    inst = mutant.instruction(lambda inst: isinstance(inst, ir.Compare | ir.ShuffleVector))
    if isinstance(inst, ir.Compare):
        inst.predicate = other_predicate(mutant.g, inst)
    elif isinstance(inst, ir.ShuffleVector) and is_number(inst.type):
        inst.mask = tuple(shuffle_mask(mutant.g, len(inst.mask), ir.member_count(inst.lhs.type), 2))
    return inst is not None


def _swappable(inst: ir.Instruction) -> list[int]:
    positions = [1, 2] if isinstance(inst, ir.Branch) else free_operands(inst)[-2:]
    is_alike = len(positions) == 2 and inst.operands[positions[0]].type is inst.operands[positions[1]].type
    return positions if is_alike else []


def _swap(mutant: Mutant) -> bool:
    if inst := mutant.instruction(_swappable):
        operands, (first, second) = list(inst.operands), _swappable(inst)
        operands[first], operands[second] = operands[second], operands[first]
        inst.set_operands(tuple(operands))
    return inst is not None


def _opcode(mutant: Mutant) -> bool:
    g = mutant.g
    inst = mutant.instruction(lambda inst: isinstance(inst, ir.BinaryOp) or operation_name(inst) in RELATIVES)
    if inst is None:
        return False
    old = operation_name(inst)
    family: tuple[str, ...] = RELATIVES.get(old, ())
    if isinstance(inst, ir.BinaryOp) and (not family or g.chance(0.3)):
        domain = ir.OPCODES[old].operand
        family = tuple(name for name, each in ir.OPCODES.items() if each.shape == "binary" and each.operand == domain)
    new = g.pick([name for name in family if name != old])
    if isinstance(inst, ir.Call):
        inst.callee = declared(g, new, inst.type)
    else:
        for each in mutant.kin(inst):
            each.opcode, each.flags = new, each.flags.intersection(ir.OPCODES[new].flags)
    return True


def _edit_operand(make: Callable[[Mutant, ir.Value], ir.Value]) -> Callable[[Mutant], bool]:
    """An edit that puts `make(mutant, old)` in the place of an operand."""

    def edit(mutant: Mutant) -> bool:
        found = mutant.operand()
        if found is None:
            return False
        inst, index = found
        old = inst.operands[index]
        return mutant.replace(inst, index, mutant.before(inst, old.type, lambda _: make(mutant, old)))

    return edit


def _rewired(mutant: Mutant, old: ir.Value) -> ir.Value:
    g = mutant.g
    others = [each for each in g.values[old.type] + g.arguments[old.type] if each is not old]
    return g.pick(others) if others and g.chance(0.85) else g.leaf(old.type)


def _bypassed(mutant: Mutant, old: ir.Value) -> ir.Value:
    inner = [each for each in old.operands if each.type is old.type] if is_elementwise(old) else []
    return mutant.g.pick(inner or [old])


def _grown(mutant: Mutant, old: ir.Value) -> ir.Value:
    """A new expression, which most likely has the old value among its leaves."""
    g = mutant.g
    g.pending = [old] if not isinstance(old, ir.Constant) and g.chance(0.8) else []
    return g.expression(old.type, 1 + g.chance(0.25))


def _spliced(mutant: Mutant, old: ir.Value) -> ir.Value:
    """A copy of an expression of the same type from another donor, on this function's values."""
    g = mutant.g
    for _ in range(4):
        roots = [
            inst for inst in g.pick(mutant.donors).instructions() if inst.type is old.type and is_elementwise(inst)
        ]
        if roots:
            g.pending = [old]
            return _copy(g, g.pick(roots), _SPLICE_DEPTH, {})
    return old


def _copy(g: Generator, value: ir.Value, depth: int, copies: dict[ir.Value, ir.Value]) -> ir.Value:
    if isinstance(value, ir.Constant) and not value.mentions_global:
        return value
    if value not in copies:
        if depth and is_elementwise(value):
            operands = value.args if isinstance(value, ir.Call) else value.operands
            copied = tuple(_copy(g, operand, depth - 1, copies) for operand in operands)
            if isinstance(value, ir.Call):
                copied += (g.module.declare(value.callee.name, value.signature),)
            twin = copies[value] = g.emit(value.clone(copied))
            twin.metadata = {}
        else:
            copies[value] = g.leaf(value.type)
    return copies[value]


def _assumed(mutant: Mutant, old: ir.Value) -> ir.Value:
    g = mutant.g
    g.pending = [] if isinstance(old, ir.Constant) else [old]
    g.append(ir.Call(declared(g, "assume"), [g.condition()]))
    return old


def _used_again(mutant: Mutant, old: ir.Value) -> ir.Value:
    """One more use of an earlier value, which stops the rewrites that need it to die."""
    g = mutant.g
    others = [each for each in g.values[old.type] if each is not old]
    return g.binary("fadd" if sort_of(old.type) == "float" else "xor", old, g.pick(others)) if others else old


def _undefined(mutant: Mutant, old: ir.Value) -> ir.Value:
    return ir.undef(old.type) if mutant.strategy.undef and mutant.g.chance(0.7) else ir.poison(old.type)


def _incoming(mutant: Mutant) -> bool:
    phi = mutant.instruction(lambda inst: isinstance(inst, ir.Phi) and is_number(inst.type))
    if not isinstance(phi, ir.Phi) or (source := mutant.g.pick(phi.blocks)) not in mutant.blocks:
        return False
    others = [each for each in phi.operands if not isinstance(each, ir.Instruction)]
    new = mutant.before(
        source.terminator,
        phi.type,
        lambda g: g.pick(others) if others and g.chance(0.3) else g.expression_or_constant(phi.type, g.below(2)),
    )
    phi.set_operands(tuple(new if block is source else value for value, block in phi.incoming))
    return True


def _promise(mutant: Mutant) -> bool:
    inst = mutant.instruction(promises.takes_promises)
    return inst is not None and promises.change_instruction(mutant.g, inst)


def _header(mutant: Mutant) -> bool:
    g, function = mutant.g, mutant.function
    used = [arg for arg in function.args if not mutant.hot.isdisjoint(arg.users)]
    return promises.change_parameter(g, g.pick(used)) if used and g.chance(0.6) else promises.change_header(g, function)


class Edit(NamedTuple):
    """Its weights count where the hot instructions compute, where they access memory or call, and where there is flow.

    `needs` is what the strategy must have. A `structural` edit is only for an ordinary function.
    """

    apply: Callable[[Mutant], bool]
    weights: tuple[int, int, int]
    structural: bool = False
    needs: str = ""


EDITS = (
    Edit(_flags, (10, 1, 0)),
    Edit(_constant, (22, 2, 2)),
    Edit(_predicate, (5, 0, 2)),
    Edit(_swap, (3, 0, 2)),
    Edit(_opcode, (6, 0, 1)),
    Edit(_edit_operand(_rewired), (5, 1, 1)),
    Edit(_edit_operand(_grown), (4, 0, 1)),
    Edit(_edit_operand(_spliced), (5, 0, 0)),
    Edit(company.interpose, (16, 0, 1)),
    Edit(_edit_operand(_bypassed), (2, 0, 0)),
    Edit(_edit_operand(_assumed), (1, 0, 0)),
    Edit(_edit_operand(_used_again), (1, 0, 0)),
    Edit(_edit_operand(_undefined), (2, 0, 0)),
    Edit(lambda mutant: change_width(mutant.g), (8, 0, 0)),
    Edit(lambda mutant: vectorize(mutant.g), (2, 0, 0), needs="lanes"),
    Edit(lambda mutant: not mutant.protected and to_floats(mutant.g), (4, 2, 4), needs="floats"),
    Edit(lambda mutant: not mutant.protected and to_pointers(mutant.g), (2, 0, 2), needs="pointer"),
    Edit(_incoming, (0, 0, 5), structural=True),
    Edit(_promise, (16, 14, 0), structural=True),
    Edit(_header, (5, 10, 0), structural=True),
    Edit(details.drop_any_promise, (0, 2, 0), structural=True),
    Edit(details.change_detail, (1, 4, 8), structural=True),
    Edit(details.change_exit, (0, 0, 2), structural=True),
    Edit(company.dress, (8, 10, 0), structural=True),
    Edit(company.substitute, (7, 5, 3), structural=True),
    Edit(company.consume, (9, 0, 1), structural=True),
    Edit(company.join, (0, 0, 7), structural=True),
    Edit(company.add_hazard, (1, 1, 7), structural=True),
    Edit(company.call_outside, (2, 16, 5), structural=True, needs="calls"),
    Edit(company.access_alike, (1, 18, 3), structural=True, needs="pointer"),
    Edit(structure.expose, (3, 1, 2), structural=True),
    Edit(structure.repeat, (4, 7, 1), structural=True),
    Edit(structure.move, (0, 2, 2), structural=True),
    Edit(structure.remove, (1, 2, 1), structural=True),
    Edit(structure.insert_statement, (1, 2, 1), structural=True),
    Edit(structure.insert_effect, (0, 7, 1), structural=True),
    Edit(accesses.redirect, (0, 12, 0), structural=True, needs="pointer"),
    Edit(accesses.resize, (0, 7, 0), structural=True, needs="pointer"),
    Edit(lambda mutant: accesses.make_big_endian(mutant.function.module), (2, 12, 0), needs="byte order"),
    Edit(accesses.call_another, (0, 9, 0), structural=True),
    Edit(callees.give_body, (0, 5, 0), structural=True),
    Edit(callees.give_result, (0, 14, 0), structural=True),
    Edit(control.guard, (1, 2, 2), structural=True, needs="branches"),
    Edit(control.invoke, (0, 4, 4), structural=True, needs="calls"),
    Edit(control.loop, (0, 1, 1), structural=True, needs="branches"),
    Edit(control.reroute, (0, 0, 8), structural=True, needs="branches"),
    Edit(control.unbranch, (0, 0, 1), structural=True),
    Edit(recount, (0, 0, 16), structural=True),
)
