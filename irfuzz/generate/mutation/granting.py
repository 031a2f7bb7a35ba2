"""The one edit that gives a pass what it was seen to want of a value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from inspect import isclass

from irfuzz import ir
from irfuzz.generate import promises
from irfuzz.generate.expressions import addresses
from irfuzz.generate.expressions.near_copies import RELATIVES, takes_flags
from irfuzz.generate.expressions.table import named_operation
from irfuzz.generate.generator import Generator, without_implied
from irfuzz.generate.mutation.accesses import single_global
from irfuzz.generate.mutation.callees import editing
from irfuzz.generate.mutation.company import access_before
from irfuzz.generate.mutation.mutant import Mutant, free_operands, is_anchor, is_plain, update_signature
from irfuzz.generate.mutation.results import pack, unpack
from irfuzz.generate.mutation.retype import integer_types, set_width, to_floats, vectorize
from irfuzz.generate.sorts import is_number, width_of
from irfuzz.generate.statements.calls import any_outside
from irfuzz.generate.strategy import Strategy


@dataclass(frozen=True, slots=True)
class Promise:
    """A name that is missing from a field, such as "flags", or from the attributes of a call's nth argument."""

    field: str | int
    name: str


@dataclass(frozen=True, slots=True)
class Tie:
    """Two numbers that were compared. Where they are equal lies the edge of a condition."""

    had: int
    wanted: int


# Else: an operation or predicate by name, a class of values or types, a number, or one of `values_of` by its index.
Want = Promise | Tie | str | type | int | tuple[int]

_WIDEST = 128
_OPERATIONS_OF: dict[type, tuple[str, ...]] = {
    ir.BinaryOp: ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "udiv", "sdiv", "fadd"),
    ir.Compare: ("icmp",),
    ir.Cast: ("zext", "sext", "trunc"),
    ir.UnaryOp: ("freeze",),
    ir.Instruction: ("add", "freeze", "fadd", "load"),
}


def values_of(function: ir.Function) -> list[ir.Value]:
    """All that a pass may look at, in an order that a copy shares."""
    found: dict[ir.Value, None] = {}
    for symbol in ir.reachable_symbols([function]):
        found[symbol] = None
        if isinstance(symbol, ir.Function):
            found |= dict.fromkeys(symbol.args)
            for inst in symbol.instructions():
                found |= dict.fromkeys((inst, *inst.operands))
    return list(found)


def _open_operands(inst: ir.Instruction) -> list[int]:
    count = inst.arg_count * (not inst.intrinsic) if isinstance(inst, ir.Call) else len(inst.operands)
    pointers = [index for index in range(count) if inst.operands[index].type is ir.PTR]
    return [] if not is_anchor(inst) else free_operands(inst) + pointers


def _uses(mutant: Mutant, value: ir.Value) -> list[tuple[ir.Instruction, int]]:
    users = [inst for block in mutant.blocks for inst in block if inst not in mutant.protected]
    return [(inst, index) for inst in users for index in _open_operands(inst) if inst.operands[index] is value]


def _instance(g: Generator, kind: type, type: ir.Type) -> ir.Value | None:
    if kind is ir.Argument:
        return g.argument(type) if g.takes_arguments else None
    if kind is ir.Call:
        args = g.pending[:1]
        return g.emit(ir.Call(any_outside(g, ir.function_type(type, [arg.type for arg in args])), args))
    if kind is ir.Alloca and type is ir.PTR:
        return addresses.buffer(g, addresses.ARGUMENT_ROOM)
    if issubclass(kind, ir.GlobalValue):
        if type is ir.PTR and g.places and is_number(g.places[-1].type) and g.chance(0.6):
            return single_global(g, g.places[-1].type, g.chance(0.6))
        return addresses.new_global(g, ir.I64, 4, g.chance(0.3)) if type is ir.PTR else None
    if issubclass(kind, ir.Constant) and is_number(type):
        options = [g.constant(type), ir.poison(type), ir.undef(type)]
        if isinstance(type.scalar, ir.IntType):
            options += [ir.const_int(type, number) for number in (1 << g.below(width_of(type)), -1)]
        return next((each for each in options if isinstance(each, kind)), None)
    return named_operation(g, g.pick(_OPERATIONS_OF.get(kind, (kind.__name__.lower(),))), type)


def rename_operation(inst: ir.Value, name: str) -> bool:
    """Where that needs no new instruction."""
    if isinstance(inst, ir.Compare) and name in (ir.ICMP_PREDICATES if inst.opcode == "icmp" else ir.FCMP_PREDICATES):
        inst.predicate = name
    elif isinstance(inst, ir.Call) and inst.opcode == "call" and name in ("tail", "notail"):
        inst.tail = name
    elif isinstance(inst, ir.Cast) and name in RELATIVES.get(inst.opcode, ()):
        inst.opcode, inst.flags = name, frozenset()
    elif isinstance(inst, ir.BinaryOp) and (new := ir.OPCODES.get(name)) and new.shape == "binary":
        if new.operand != ir.OPCODES[inst.opcode].operand:
            return False
        inst.opcode, inst.flags = name, inst.flags.intersection(new.flags)
    else:
        return False
    return True


def _replace(mutant: Mutant, value: ir.Value, want: str | type | int | ir.Value) -> bool:
    """An instruction everywhere, and so anything that should be some constant; else in one of its uses."""
    type, uses = value.type, _uses(mutant, value)
    if isinstance(want, ir.Value):
        uses = [use for use in uses if not isinstance(want, ir.Instruction) or want in mutant.available(use[0])]
    is_whole = isinstance(value, ir.Instruction) and is_anchor(value) and not isinstance(want, int | ir.Value)
    if not is_plain(type) or not (uses or is_whole) or (isinstance(value, ir.Instruction) and value.is_terminator):
        return False

    def make(g: Generator) -> ir.Value | None:
        inputs = value.operands if isinstance(value, ir.Instruction) else [value]
        g.pending = [each for each in inputs if is_plain(each.type) and not isinstance(each, ir.Constant)]
        if isinstance(want, ir.Value):
            return want if want.type is type else None
        if isinstance(want, int):
            return ir.const_int(type, want) if isinstance(type.scalar, ir.IntType) else None
        return named_operation(g, want, type) if isinstance(want, str) else _instance(g, want, type)

    twins = mutant.twins(value) if is_whole and isinstance(value, ir.Instruction) else []
    user, index = (twins[0], -1) if twins else mutant.g.pick(uses)
    if (new := mutant.before(user, type if is_number(type) else ir.I32, make)) is None:
        return False
    if not is_whole:
        for other in uses if isinstance(new, ir.Constant) and isclass(want) else ():
            if other != (user, index):  # what the pass found equal stays so
                other[0].set_operand(other[1], new)
        return mutant.replace(user, index, new)
    mutant.replace_all(twins, new)
    return True


def _promise(mutant: Mutant, owner: ir.Value, want: Promise) -> bool:
    if want.field != "flags":
        return promises.grant(mutant.g, owner, want.field, want.name)
    assert isinstance(owner, ir.Instruction)
    if not takes_flags(owner) or ir.OPCODES[owner.opcode].flags.get(want.name, 1 << 30) > mutant.strategy.release:
        return False
    owner.flags = without_implied(owner.flags | {want.name})
    return True


def _home(value: ir.Value, function: ir.Function) -> ir.Function:
    if isinstance(value, ir.Instruction):
        return value.function
    return value.parent if isinstance(value, ir.Argument) else value if isinstance(value, ir.Function) else function


def granted(function: ir.Function, place: int, want: Want, strategy: Strategy, data: bytes) -> ir.Function | None:
    """A copy with what is wanted of one of its `values_of`, if that can be had. For a tie, see `near_ties`."""
    function = ir.extract(function)
    values = values_of(function)
    value, shown = values[place], unpack(function)
    other = values[want[0]] if isinstance(want, tuple) else value
    if ir.is_erased(value) or ir.is_erased(other) or (home := _home(value, function)).is_declaration:
        return None
    mutant = Mutant(data, strategy, function, ())
    with editing(mutant, home, data) as part:
        if not part.is_ordinary or (value in part.protected and isinstance(value, ir.Instruction)):
            return None
        if isinstance(value, ir.Instruction) and value.block not in part.blocks:
            return None
        if isinstance(want, Promise):
            is_done = _promise(part, value, want)
        elif want is ir.VectorType:
            is_done = vectorize(part.g)
        elif want is ir.FloatType or (want is ir.ConstantFloat and isinstance(value.type, ir.IntType)):
            is_done = not part.protected and to_floats(part.g)
        elif want in (ir.Store, "store") and isinstance(value, ir.Instruction):  # it has no value to stand in for one
            if is_done := is_anchor(value) and strategy.has("pointer"):
                access_before(part, value, is_load=False)
        elif isinstance(want, tuple):
            is_done = (isinstance(other, ir.Constant) or _home(other, function) is home) and _replace(
                part, value, other
            )
        else:
            assert not isinstance(want, Tie)
            name = want if isinstance(want, str) else getattr(want, "__name__", "").lower()
            is_done = rename_operation(value, name) or _replace(part, value, want)
    if not is_done or not mutant.is_ordinary:
        return None
    pack(mutant, shown)
    update_signature(function)
    with suppress(ir.VerifyError):
        ir.verify(function.module)
        return function
    return None


def _constants(function: ir.Function) -> list[tuple[ir.Instruction, int]]:
    return [
        (inst, index)
        for inst in function.instructions()
        for index in free_operands(inst)
        if ir.int_value(inst.operands[index]) is not None
    ]


def near_ties(function: ir.Function, tie: Tie) -> Iterator[ir.Function]:
    """Copies in which one constant has moved by the gap, either way, or one width has: one of them may close it."""
    gap = tie.wanted - tie.had
    for position, (inst, index) in enumerate(_constants(function)):
        old = inst.operands[index]
        for number in dict.fromkeys(((ir.int_value(old) or 0) + gap, (ir.int_value(old) or 0) - gap, tie.wanted)):
            if abs(gap) < 1 << width_of(old.type) and (new := ir.const_int(old.type, number)) is not old:
                copy = ir.extract(function)
                _constants(copy)[position][0].set_operand(index, new)
                yield copy
    for type in integer_types(function):
        for had, wanted in (tie.had, tie.wanted), (tie.wanted, tie.had):
            if type.width == had and 1 < wanted <= _WIDEST:
                shown = unpack(copy := ir.extract(function))
                if set_width(copy, type, ir.int_type(wanted)):
                    pack(Mutant(b"", Strategy(""), copy, ()), shown)
                    yield copy
