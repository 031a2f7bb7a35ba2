"""Each function that is one systematic change from a given one.

A rewrite has other code for integers past 64 bits, for vectors, for operands in the other order, and for values that
something else uses. Random edits get to each of those rarely, and to some again and again.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial

from irfuzz import ir
from irfuzz.generate.expressions.near_copies import SHIFTS, is_elementwise, takes_flags
from irfuzz.generate.generator import without_implied
from irfuzz.generate.mutation.mutant import Mutant, is_anchor
from irfuzz.generate.mutation.retype import can_retype, integer_types, is_sink, retype
from irfuzz.generate.mutation.slices import copy_beside
from irfuzz.generate.retyping import Retyping
from irfuzz.generate.sorts import is_number, sort_of, width_of
from irfuzz.generate.strategy import Strategy
from irfuzz.ir.match import swapped

Change = Callable[[ir.Function], object]

_LARGEST = 16  # instructions
_WORD, _WIDEST = 64, 640
_SCALABLE = (ir.Phi, ir.Return, ir.Jump, ir.Branch, ir.Unreachable, ir.Switch, ir.GetElementPtr, ir.Cast, ir.Compare)
_SCALABLE_TOO = (ir.ShuffleVector, ir.ExtractElement, ir.InsertElement, ir.ExtractValue, ir.InsertValue, ir.Select)


def neighbours_of(function: ir.Function, strategy: Strategy) -> list[ir.Function]:
    """They join its module."""
    if function.instruction_count > _LARGEST or function.is_used or not Mutant(b"", strategy, function, ()).is_ordinary:
        return []
    made = []
    for change in (annotate, *_retypings(function), *_edits(function, strategy.release)):
        change(twin := copy_beside(function))
        made.append(twin)
    return made


def use_elsewhere(inst: ir.Instruction) -> None:
    """Pass its value to an outside function."""
    sink = inst.function.module.declare("ext.use", ir.function_type(ir.VOID, (), True))
    anchor = inst.next
    while anchor and not is_anchor(anchor):
        anchor = anchor.next
    ir.Call(sink, [inst]).insert_before(anchor or inst.block.terminator)


def widen(function: ir.Function, factor: float) -> None:
    """Make all its integers wider by at least that factor, if it can be done."""
    widths, whole = frozenset(type.width for type in integer_types(function)), math.ceil(factor)
    if widths and whole * max(widths) <= _WIDEST and all(map(_can_scale, function.instructions())):
        _Scaling(whole, widths, spreads=False).apply_to(function)


def annotate(function: ir.Function) -> None:
    """Give it a profile and annotations, which mean nothing, but which each rewrite has to carry over."""
    function.metadata = [("prof", ir.MDNode([ir.MDString("function_entry_count"), ir.const_int(ir.I64, 1000)]))]
    note = ir.MDNode([ir.MDString("note")])
    for inst in function.instructions():
        inst.metadata["annotation"] = note
        if isinstance(inst, ir.Branch | ir.Select):
            weigh(inst, (3, 2000))


def weigh(choice: ir.Instruction, weights: Iterable[int]) -> None:
    numbers = (ir.const_int(ir.I32, weight) for weight in weights)
    choice.metadata["prof"] = ir.MDNode([ir.MDString("branch_weights"), *numbers])


def _edits(function: ir.Function, release: int) -> Iterator[Change]:
    def at(place: int, edit: Callable[[ir.Instruction], object], twin: ir.Function) -> None:
        edit(list(twin.instructions())[place])

    for place, inst in enumerate(function.instructions()):
        edits: list[Callable[[ir.Instruction], object]] = []
        if len(inst.users) == 1 and not inst.is_terminator and not isinstance(inst.users[0], ir.Return):
            edits.append(use_elsewhere)
        if _is_commutable(inst):
            edits.append(_commute)
        if isinstance(inst, ir.Select):
            edits.append(_invert)
        if takes_flags(inst):
            known = frozenset(flag for flag, since in ir.OPCODES[inst.opcode].flags.items() if since <= release)
            known = without_implied(known)
            edits += (partial(_set_flags, flags) for flags in (known, frozenset[str]()) if flags != inst.flags)
        yield from (partial(at, place, edit) for edit in edits)


def _set_flags(flags: frozenset[str], inst: ir.Instruction) -> None:
    inst.flags = flags


def _is_commutable(inst: ir.Instruction) -> bool:
    is_binary = isinstance(inst, ir.Call) and inst.intrinsic is not None and inst.intrinsic.params == ("T", "T")
    if not (is_binary or isinstance(inst, ir.Compare) or ir.OPCODES[inst.opcode].commutative):
        return False
    return not any(isinstance(each, ir.Constant) for each in inst.operands[:2])  # those are put back at once


def _commute(inst: ir.Instruction) -> None:
    inst.set_operands((inst.operands[1], inst.operands[0], *inst.operands[2:]))
    if isinstance(inst, ir.Compare):
        inst.predicate = swapped(inst.predicate)


def _invert(select: ir.Instruction) -> None:
    condition, first, second = select.operands
    negated = ir.BinaryOp("xor", condition, ir.const_int(condition.type, -1)).insert_before(select)
    select.set_operands((negated, second, first))


def _retypings(function: ir.Function) -> Iterator[Change]:
    widths = frozenset(type.width for type in integer_types(function))
    if widths and min(widths) <= _WORD and all(map(_can_scale, function.instructions())):
        for factor in {(_WORD // width + 2) // 2 * 2 for width in (min(widths), max(widths)) if width <= _WORD}:
            if factor * max(widths) <= _WIDEST:
                yield from (_Scaling(factor, widths, spreads).apply_to for spreads in (False, True))
    if not can_retype(function) or any(isinstance(i, ir.Branch | ir.ShuffleVector) for i in function.instructions()):
        return
    values = [*function.args, *(each for inst in function.instructions() for each in (inst, *inst.operands))]
    types = {function.return_type, *(each.type for each in values)}
    if all(type is type.scalar for type in types):
        has_constants = any(isinstance(each, ir.Constant) and is_number(each.type) for each in values)
        yield from (partial(retype, retyping=_Lanes(odd)) for odd in ("", "poison", "other")[: 1 + 2 * has_constants])
    elif not any(inst.opcode == "bitcast" for inst in function.instructions()):
        yield partial(retype, retyping=_FirstLane())


def _can_scale(inst: ir.Instruction) -> bool:
    if any(isinstance(each, ir.ConstantExpr) for each in inst.operands) or inst.debug_records:
        return False
    if not all(map(_is_literal, (inst.type, *(each.type for each in inst.operands)))):
        return False
    if inst.opcode in ("bitcast", "ptrtoaddr"):
        return sort_of(inst.type) == sort_of(inst.operands[0].type) == "int"
    if isinstance(inst, ir.Call) and (intrinsic := inst.intrinsic):
        is_pure = not intrinsic.effects and intrinsic.domain != "pointer" and intrinsic.name != "ldexp"
        return not inst.bundles and (is_pure or intrinsic.name == "assume")
    if isinstance(inst, ir.Load | ir.Store):
        return inst.is_simple and not inst.metadata
    return is_sink(inst) or is_elementwise(inst) or isinstance(inst, _SCALABLE + _SCALABLE_TOO)


def _is_literal(type: ir.Type) -> bool:
    """Whether a retyping gets at all its integers."""
    if isinstance(type, ir.StructType):
        return type.name is None and all(map(_is_literal, type.fields))
    return not isinstance(type, ir.ArrayType)


@dataclass(frozen=True)
class _Scaling(Retyping):
    """Every integer type grows by one factor. A constant that is a width or an edge of one of them stays so.

    If it `spreads`, so does every shift amount, and each bit of any other constant.
    """

    factor: int
    widths: frozenset[int]
    spreads: bool

    def apply_to(self, function: ir.Function) -> None:
        shifts = [
            (i, ir.int_value(i.operands[1]), width_of(i.type)) for i in function.instructions() if i.opcode in SHIFTS
        ]
        lanes = [(i, i.index) for i in function.instructions() if isinstance(i, ir.ExtractElement | ir.InsertElement)]
        cases = [(i, i.operands) for i in function.instructions() if isinstance(i, ir.Switch)]
        retype(function, self)
        for inst, amount, width in shifts:
            if self.spreads and amount and amount != width - 1:
                inst.set_operand(1, ir.const_int(inst.type, amount * self.factor))
        for access, index in lanes:
            if isinstance(index, ir.Constant):
                access.index = index
        for switch, before in cases:  # two roles could make two cases alike
            for place, case in enumerate(before):
                if place and isinstance(case, ir.ConstantInt):
                    switch.set_operand(place, ir.const_int(self.type(case.type), case.signed))

    def member_type(self, type: ir.Type) -> ir.Type:
        return type.with_scalar(ir.int_type(width_of(type) * self.factor)) if sort_of(type) == "int" else type

    @cached_property
    def _roles(self) -> dict[int, int]:
        def roles(width: int) -> tuple[int, ...]:
            edges = [(1 << bits) + step for bits in (width, width - 1) for step in (0, -1, 1)]
            return (*edges, *(-edge for edge in edges), width, width - 1)

        pairs = [pair for width in self.widths for pair in zip(roles(width), roles(width * self.factor), strict=True)]
        return {old: new for old, new in reversed(pairs) if abs(old) > 2}

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        if not isinstance(constant, ir.ConstantInt):
            return super().converted(constant, type)
        number = constant.signed
        with suppress(KeyError):
            return ir.const_int(type, self._roles[number])
        if not self.spreads or abs(number) <= 1:
            return ir.const_int(type, number)
        if constant.value.bit_count() == 1:
            return ir.const_int(type, 1 << (constant.value.bit_length() - 1) * self.factor)
        return ir.const_int(type, int("".join(bit * self.factor for bit in f"{constant.value:b}"), 2))


@dataclass(frozen=True)
class _Lanes(Retyping):
    """Constants become splats, unless their last lane is `odd`: poison, or another number."""

    odd: str

    def member_type(self, type: ir.Type) -> ir.Type:
        return ir.vector_type(type, 2) if is_number(type) else type

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        last = ir.poison(constant.type) if self.odd == "poison" else constant
        if self.odd == "other" and isinstance(constant, ir.ConstantInt) and abs(constant.signed) > 1:
            last = ir.const_int(constant.type, constant.signed >> 1)
        return ir.const_aggregate(type, (constant, last))


class _FirstLane(Retyping):
    def member_type(self, type: ir.Type) -> ir.Type:
        return type.scalar

    def converted(self, constant: ir.Value, type: ir.Type) -> ir.Value:
        return constant.operands[0] if isinstance(constant, ir.ConstantAggregate) else super().converted(constant, type)
