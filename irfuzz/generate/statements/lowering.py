"""What a back end has to lower with care: addressing modes, masked accesses, tables of jumps, calling conventions."""

from irfuzz import ir
from irfuzz.generate.expressions import accesses
from irfuzz.generate.expressions.addresses import (
    ARGUMENT_ROOM,
    aligned,
    base_pointer,
    size_of,
    small_index,
    stored_type,
)
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.sorts import width_of
from irfuzz.generate.statements import flow

_ALIGNMENT_IS_AN_ATTRIBUTE_SINCE = 22
_CONVENTIONS = ("", "", "", "fastcc", "fastcc", "coldcc", "tailcc", "swiftcc", "preserve_mostcc")
_MOST_ARGUMENTS, _MOST_CASES = 20, 24


def add_addressing(g: Generator) -> None:
    """An access through a scaled index and two displacements that cancel, of the sizes at which encodings change."""
    type = stored_type(g)
    size = size_of(g, type)
    if size > ARGUMENT_ROOM // 2:
        return
    scale = g.pick([each for each in (1, 2, 3, 4, 8, 12, 16, size, size) if each + size <= ARGUMENT_ROOM])
    index = small_index(g, 1 + (ARGUMENT_ROOM - size) // scale)
    far = ((1 << g.pick((0, 3, 7, 8, 9, 11, 12, 15, 24, 31, 32))) + g.below(5) - 2) * g.pick((1, -1))
    if index.type is not ir.I64:
        index = g.append(ir.Cast(g.pick(("zext", "sext")), index, ir.I64))
    steps = [(ir.array_type(ir.I8, scale), g.append(ir.BinaryOp("add", index, ir.const_int(ir.I64, far))))]
    steps.insert(g.below(2), (ir.array_type(ir.I8, 1), ir.const_int(ir.I64, -far * scale)))  # type: ignore[arg-type]
    pointer = base_pointer(g, ARGUMENT_ROOM)
    for unit, amount in steps:
        pointer = g.append(ir.GetElementPtr(unit, pointer, [amount]))
    place = Place(pointer, type, aligned(g, type, scale))
    if g.chance(0.5):
        g.keep(accesses.load(g, place))
    else:
        accesses.store(g, place)


def add_masked(g: Generator) -> None:
    scalar = stored_type(g).scalar
    scalar = scalar if width_of(scalar) in (8, 16, 32, 64) else ir.I32
    most = ARGUMENT_ROOM // size_of(g, scalar)
    type = ir.vector_type(scalar, min(g.main.count if isinstance(g.main, ir.VectorType) else 4, most))
    name = g.pick(("load", "store", "load", "store", "gather", "scatter", "expandload", "compressstore"))
    pointer, suffix = base_pointer(g, ARGUMENT_ROOM), ".p0"
    if name in ("gather", "scatter"):
        indices = g.binary("and", g.expression(type.with_scalar(g.pick((ir.I8, ir.I32, ir.I64)))), most - 1)
        pointer, suffix = g.append(ir.GetElementPtr(scalar, pointer, [indices])), f".v{type.count}p0"
    is_packed, is_load = name in ("expandload", "compressstore"), name.endswith(("load", "gather"))
    has_argument = not is_packed and g.strategy.release < _ALIGNMENT_IS_AN_ATTRIBUTE_SINCE
    address = [pointer, *[ir.const_int(ir.I32, size_of(g, scalar))] * has_argument]
    mask, data = g.expression_or_constant(type.with_scalar(ir.I1), 1), g.expression_or_constant(type, 1)
    args = [*address, mask, data] if is_load else [data, *address, mask]
    letter = "f" if isinstance(scalar, ir.FloatType) else "i"
    full_name = f"llvm.masked.{name}.v{type.count}{letter}{width_of(scalar)}{suffix * (not is_packed)}"
    signature = ir.function_type(type if is_load else ir.VOID, [arg.type for arg in args])
    call = ir.Call(g.module.declare(full_name, signature), args)
    if not (has_argument or is_packed):
        call.param_attributes[not is_load]["align"] = str(size_of(g, scalar))
    if is_load:
        g.keep(g.emit(call))
    else:
        g.append(call)


def add_wide_switch(g: Generator) -> None:
    """Enough cases, in clusters, for a table of jumps, tests of bits, or a tree of both."""
    type = g.scalar("int", low=6)
    if type is None or g.nesting >= flow.MAX_NESTING:
        return
    assert isinstance(type, ir.IntType)
    first = g.pick((0, 0, 1, -8, type.mask >> 1, g.bits(type.width)))
    subject = g.expression(type, 1)
    if g.chance(0.7):  # or few inputs would come near the cases
        subject = g.binary("add", g.binary("and", subject, g.pick((7, 15, 31, 31))), first & type.mask)
    numbers, number = dict[int, None](), first
    for _ in range(3 + g.below(_MOST_CASES)):
        numbers[number & type.mask] = None
        number += g.pick((1, 1, 1, 1, 1, 2, 3, 1 << g.below(min(type.width, 64))))
    before, arms = g.scope(), [g.new_block() for _ in range(2 + g.below(6))]
    cases = [(ir.const_int(type, each), g.pick(arms)) for each in numbers]
    g.append(ir.Switch(subject, arms[0], cases))
    joined, incoming = g.new_block(), []
    for arm in arms:
        g.enter(arm, before)
        incoming.append((g.expression_or_constant(g.main, 1), g.block))
        g.append(ir.Jump(joined))
    g.enter(joined, before)
    g.keep(g.emit(ir.Phi(g.main, incoming)))


def _extension(g: Generator, type: ir.Type) -> ir.Attributes:
    is_narrow = isinstance(type, ir.IntType) and type.width < 64
    return dict.fromkeys(g.pick(("", "zeroext", "signext")).split(), "") if is_narrow else {}


def add_extended_argument(g: Generator) -> None:
    """An argument, and perhaps the result, that the ABI extends to a whole register."""
    type = g.scalar("int", high=63)
    if type is not None and g.takes_arguments and "is callee" not in g.memo:
        argument = g.argument(type)
        argument.attributes |= _extension(g, type)
        g.keep(argument)
        if g.function.return_attributes.keys().isdisjoint(("zeroext", "signext")):
            g.function.return_attributes |= _extension(g, g.result)


def add_wide_call(g: Generator) -> None:
    """More arguments than there are registers, to an outside function: directly, or through one that reorders them."""
    types = [g.pick((g.any_type(), g.pick(g.strategy.type_table))) for _ in range(1 + g.below(4))]
    params = [g.pick(types) for _ in range(1 + g.below(_MOST_ARGUMENTS))]
    members = [g.pick(types) for _ in range(g.pick((0, 1, 1, 1, 2, 3, 5)))]
    result = ir.struct_type(members) if len(members) > 1 else members[0] if members else ir.VOID
    callee = g.module.add(ir.Function(g.symbol_name("outside"), ir.function_type(result, params)))
    callee.convention, callee.attributes = g.pick(_CONVENTIONS), {"nounwind": ""}
    callee.return_attributes = _extension(g, result)
    for arg in callee.args:
        arg.attributes = _extension(g, arg.type)
    callee = _forwarder(g, callee) if g.chance(0.4) else callee
    call = g.append(_call(callee, [g.expression_or_constant(type, 0) for type in params]))
    for index in range(len(members)):
        g.keep(g.emit(ir.ExtractValue(call, [index])) if len(members) > 1 else call)


def _call(callee: ir.Function, args: list[ir.Value]) -> ir.Call:
    call = ir.Call(callee, args)
    call.return_attributes = dict(callee.return_attributes)
    call.param_attributes = [dict(arg.attributes) for arg in callee.args]
    return call


def _forwarder(g: Generator, callee: ir.Function) -> ir.Function:
    """Its tail call must move arguments between the registers and stack slots that it got its own in."""
    names = [f"a{index}" for index in range(len(callee.args))]
    made = g.module.add(ir.Function(g.symbol_name("callee"), callee.signature, names, "internal"))
    made.convention = callee.convention if g.chance(0.7) else g.pick(_CONVENTIONS)
    made.return_attributes = dict(callee.return_attributes) if g.chance(0.7) else _extension(g, made.return_type)
    for arg in made.args:
        arg.attributes = _extension(g, arg.type)
    block = made.add_block("entry")
    alike = [[other for other in made.args if other.type is arg.type] for arg in made.args]
    call = block.append(_call(callee, [g.pick(options) for options in alike]))
    call.tail, call.name = "tail", "" if call.type is ir.VOID else "result"
    block.append(ir.Return(None if call.type is ir.VOID else call))
    return made
