"""Loops with any exit test on any induction variable, so that counters overshoot their bounds and wrap."""

from irfuzz import ir
from irfuzz.generate.generator import Generator
from irfuzz.generate.sorts import width_of
from irfuzz.generate.statements import flow

_STEPS = (1, 1, 1, -1, -1, 2, 3, -2, -3)
_MOST_TRIPS = 17


def add_wrapping_loop(g: Generator) -> None:
    """A second counter ends it after a few trips, so the first needs a narrow type to get far."""
    trips = min(_MOST_TRIPS, flow.MAX_TRIPS // g.trips)
    if trips < 2 or g.nesting >= flow.MAX_NESTING:
        return
    type = g.scalar("int", low=2) or ir.I8
    starts = [g.expression_or_constant(type, 0) for _ in range(g.pick((1, 2, 2, 3)))]
    starts[0] = ir.zero(type) if g.chance(0.2) else starts[0]
    bound, entry = _bound(g, type), g.block
    header, outer_trips = g.new_block(), g.trips
    g.append(ir.Jump(header))
    g.enter(header, g.scope())
    g.trips *= trips
    fuel = g.append(ir.Phi(ir.I8, [(ir.const_int(ir.I8, trips), entry)]))
    phis = [g.emit(ir.Phi(type, [(start, entry)])) for start in starts]
    nexts = [_stepped(g, phi, phis) for phi in phis]
    g.left += 3
    g.pending += phis  # so that the next expression is likely to be made of them
    derived = g.expression(type, 1 + g.below(2))
    g.pending = [value for value in g.pending if value not in phis]
    leaving = _test(g, g.pick((phis[0], nexts[0], nexts[0], phis[0], nexts[0], derived)), bound)
    g.statements(int(g.chance(0.2)))
    burnt = g.append(ir.BinaryOp("add", fuel, ir.const_int(ir.I8, -1)))
    is_empty = g.append(ir.Compare("eq", burnt, ir.zero(ir.I8)))
    body, latch, done, scope = g.block, g.new_block(), g.new_block(), g.scope()
    exits = [body, latch]
    if g.chance(0.15):  # a test that not every iteration makes
        exits[0] = g.new_block()
        g.append(ir.Branch(g.condition(), exits[0], latch))
        g.enter(exits[0], scope)
    g.append(ir.Branch(leaving, *((done, latch) if g.byte() < 128 else (latch, done))))
    g.enter(latch, scope)
    for phi, following in zip([fuel, *phis], [burnt, *nexts], strict=True):
        phi.add_incoming(following, latch)
    g.append(ir.Branch(is_empty, done, header))
    g.enter(done, scope)
    g.trips = outer_trips
    for _ in range(1 + g.below(2)):
        result = g.pick((derived, derived, derived, *phis, *nexts))
        g.keep(g.emit(ir.Phi(type, [(result, exits[0]), (g.pick((result, bound)), exits[1])])))


def _stepped(g: Generator, phi: ir.Phi, phis: list[ir.Phi]) -> ir.Value:
    g.next_record()
    if phi is phis[0] and g.byte() < 224:
        return g.binary("add", phi, g.pick(_STEPS), g.flags("add"))
    opcode = g.pick(("add", "add", "sub"))
    step = g.pick((g.pick(phis), g.constant(phi.type), g.expression(phi.type, g.below(3))))
    return g.binary(opcode, phi, step, g.flags(opcode))


def _test(g: Generator, counter: ir.Value, bound: ir.Value) -> ir.Value:
    operands = (counter, bound) if g.byte() < 192 else (bound, counter)
    return g.append(ir.Compare(g.pick(ir.ICMP_PREDICATES), *operands))


def _bound(g: Generator, type: ir.Type) -> ir.Value:
    """Often within a few steps of where the counter wraps, signed or unsigned."""
    if g.chance(0.3):
        return ir.const_int(type, g.pick((0, 1 << width_of(type) - 1)) + g.below(6) - 3)
    return g.expression_or_constant(type, 0)
