"""Statements in which two things meet: an operation and its copy, overlapping accesses, a hazard and its guard."""

from irfuzz import ir
from irfuzz.generate.expressions.accesses import load, store
from irfuzz.generate.expressions.addresses import aligned, base_pointer, element, place, room, size_of, stored_type
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.expressions.near_copies import takes_flags
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.promises import alias_scopes, change_instruction, takes_promises
from irfuzz.generate.statements import flow

ACCESS_TYPES = (ir.I8, ir.I16, ir.I32, ir.I64)


def _between(g: Generator) -> None:
    if g.nesting < flow.MAX_NESTING:
        g.statements(1)


def can_repeat(inst: ir.Value) -> bool:
    is_fixed = isinstance(inst, ir.Phi | ir.Alloca | ir.LandingPad)
    return isinstance(inst, ir.Instruction) and not is_fixed and not inst.is_terminator


def vary(g: Generator, twin: ir.Instruction) -> None:
    """Make a copy differ in one flag or promise, or in what an address counts in."""
    if isinstance(twin, ir.GetElementPtr) and len(twin.indices) == 1 and g.chance(0.5):
        twin.source_type = g.pick(ACCESS_TYPES)
    elif takes_promises(twin):
        change_instruction(g, twin)
    elif takes_flags(twin):
        twin.flags = frozenset() if twin.flags else g.some_flags(twin.opcode)


def add_echo(g: Generator) -> None:
    """An earlier operation of any kind once more. Mostly one of the two is varied."""
    seen = [each for values in g.values.values() for each in values[-4:]] + [at.pointer for at in g.places[-3:]]
    earlier = [each for each in seen if isinstance(each, ir.Instruction) and can_repeat(each)]
    if not earlier:
        return
    original = g.pick(earlier)
    if g.chance(0.4):
        _between(g)
    twin = g.append(original.clone())
    if g.chance(0.75):
        vary(g, twin if g.chance(0.5) else original)
    g.keep(load(g, Place(twin, ir.I8, 1)) if twin.type is ir.PTR else twin)


def _access(g: Generator, base: ir.Value, type: ir.Type) -> None:
    offset = min(g.pick((0, 0, 0, 1, 2, 4, 3, 6)), room(g, base) - size_of(g, type))
    pointer = element(g, ir.I8, base, offset) if offset else base
    at, how = Place(pointer, type, aligned(g, type, offset)), g.byte()
    g.places.append(at)
    if how < 140:
        store(g, at)
    elif how < 210:
        g.keep(load(g, at))
    else:
        length = ir.const_int(ir.I64, 1 + g.below(min(room(g, base) - offset, 16)))
        fill = g.append(ir.Call(declared(g, "memset", ir.I64), [pointer, g.constant(ir.I8), length, ir.FALSE]))
        fill.param_attributes[0] = {"align": str(aligned(g, ir.I64, offset))} if g.chance(0.6) else {}


def add_overlap(g: Generator) -> None:
    """Two accesses that may share some or all of their bytes, with anything between them."""
    base, type = base_pointer(g, 8), g.pick(ACCESS_TYPES)
    _access(g, base, type)
    _between(g)
    _access(g, base, type if g.chance(0.4) else g.pick(ACCESS_TYPES))


def hazard(g: Generator) -> tuple[ir.Instruction, ir.Value]:
    """An operation that may trap, in no block yet, and the operand that decides whether it does."""
    if g.strategy.has("pointer") and g.chance(0.4):
        at = place(g, stored_type(g))
        return ir.Load(at.type, at.pointer, at.align), at.pointer
    type = g.scalar("int", low=2) or ir.I8
    dividend, divisor = g.expression(type, 0), g.expression_or_constant(type, 0)
    division = ir.BinaryOp(g.pick(("udiv", "sdiv", "urem", "srem")), dividend, divisor)
    return division, dividend if isinstance(divisor, ir.Constant) else divisor


def add_guarded(g: Generator) -> None:
    """An operation that may trap, on one side of a branch that often tests for just that."""
    risky, decider = hazard(g)
    bound = ir.zero(decider.type) if decider.type is ir.PTR or g.chance(0.6) else g.constant(decider.type)
    is_tested = g.chance(0.3 if decider.type is ir.PTR else 0.6)
    condition = g.emit(ir.Compare(g.pick(("ne", "ne", "sgt")), decider, bound)) if is_tested else g.condition()
    otherwise = g.expression_or_constant(risky.type, 0)
    start, before, guarded, after = g.block, g.scope(), g.new_block(), g.new_block()
    g.append(ir.Branch(condition, guarded, after))
    g.enter(guarded, before)
    g.append(risky)
    g.append(ir.Jump(after))
    g.enter(after, before)
    g.keep(g.emit(ir.Phi(risky.type, [(risky, guarded), (otherwise, start)])))


def add_informed(g: Generator) -> None:
    """A value is tested, and then used on the sides of the branch, where something is known of it."""
    type = g.any_type().scalar
    tested, bound = g.expression(type, g.below(2)), g.expression_or_constant(type, 0)
    is_integer = isinstance(type, ir.IntType)
    equalities = ("eq", "ne") * 2 if is_integer else ("oeq", "une", "ueq", "one")
    orders = ir.ICMP_PREDICATES if is_integer else ir.FCMP_PREDICATES[1:-1]
    condition = g.emit(ir.Compare(g.pick(equalities if g.chance(0.5) else orders), tested, bound))
    before, sides, after = g.scope(), (g.new_block(), g.new_block()), g.new_block()
    g.append(ir.Branch(condition, *sides))
    incoming: list[tuple[ir.Value, ir.Block]] = []
    for side in sides:
        g.enter(side, before)
        g.pending, g.left = [tested], max(g.left, 2)
        incoming.append((g.expression(type, g.below(3)), side))
        g.append(ir.Jump(after))
    g.enter(after, before)
    g.keep(g.emit(ir.Phi(type, incoming)))


def add_marker(g: Generator) -> None:
    """A call that computes nothing, and that passes must neither trip over nor always ignore."""
    name = g.pick(("sideeffect", "donothing", "experimental.noalias.scope.decl", "trap"))
    if name != "trap":
        g.append(ir.Call(declared(g, name), [ir.MetadataValue(g.pick(alias_scopes()))] if "scope" in name else []))
        return
    condition = g.condition()
    before, trapping, after = g.scope(), g.new_block(), g.new_block()
    g.append(ir.Branch(condition, trapping, after))
    g.enter(trapping, before)
    g.append(ir.Call(declared(g, name), []))
    g.append(ir.Unreachable())
    g.enter(after, before)
