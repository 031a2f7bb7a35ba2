"""Memory idioms with something in the way, which a pass must judge harmless or not."""

from irfuzz import ir
from irfuzz.generate.expressions import accesses, addresses
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.statements import calls, flow, memory

_MIDDLE = 8  # an offset with room on both sides
_INTEGERS = (ir.I8, ir.I16, ir.I32, ir.I64)


def _access(g: Generator, at: Place) -> None:
    if g.byte() < 128:
        g.keep(accesses.load(g, at))
    else:
        accesses.store(g, at)


def _bystander(g: Generator, base: ir.Value, at: Place) -> None:
    """An access that overlaps `at` or just misses it, one that may alias it, a call or a fence."""
    how = g.byte()
    if how < 40:
        _access(g, at)
    elif how < 140:
        type, offset = g.pick(_INTEGERS), _MIDDLE + g.pick((-1, 1, -2, 2, -4, 4, -3, 3, -8, 8))
        _access(g, Place(addresses.element(g, ir.I8, base, offset), type, addresses.aligned(g, type, offset)))
    elif how < 180:
        _access(g, addresses.place(g))
    else:
        (calls.add_call if how < 244 else memory.add_fence)(g)


def add_crowded_stores(g: Generator) -> None:
    """Stores to one place on both ways through a diamond or triangle, with bystanders before and after."""
    base, type = addresses.base_pointer(g, 3 * _MIDDLE), g.pick(_INTEGERS)
    at = Place(addresses.element(g, ir.I8, base, _MIDDLE), type, addresses.aligned(g, type))
    graph, storing = g.pick(((flow.DIAMOND, (1, 2)), (flow.TRIANGLE, (0, 1))))
    stores: list[ir.Store] = []

    def finish(node: int) -> None:
        if node not in storing:
            return
        g.next_record()
        if g.chance(0.25):
            _bystander(g, base, at)
        store = accesses.store(g, at)
        if stores and g.chance(0.8):
            store.volatile, store.ordering, store.align = stores[0].volatile, stores[0].ordering, stores[0].align
        if store.ordering and g.chance(0.2):
            store.sync_scope = "singlethread"
        stores.append(store)
        if g.chance(0.35):
            _bystander(g, base, at)

    flow.region(g, graph, finish)


def add_odd_slot(g: Generator) -> None:
    """A stack slot that may be late, counted, accessed as another type, or reached through a stored address."""
    type = g.pick((*_INTEGERS, ir.PTR))
    slot = ir.Alloca(type, ir.const_int(ir.I32, 2) if g.chance(0.1) else None, addresses.ALIGN)
    if g.chance(0.3):
        g.append(slot)
    else:
        addresses.at_entry(g, slot)
    at = alias = Place(slot, type, addresses.ALIGN)
    has_lifetime = g.chance(0.2)
    if has_lifetime:
        g.append(ir.Call(declared(g, "lifetime.start"), [slot]))
    accesses.store(g, at)
    how = g.byte()
    if how < 100:
        holder = slot if type is ir.PTR and how < 30 else addresses.new_slot(g, ir.PTR).pointer
        g.append(ir.Store(slot, holder, addresses.ALIGN))
        alias = at._replace(pointer=g.append(ir.Load(ir.PTR, holder, addresses.ALIGN)))
    elif how < 180 and type is not ir.PTR:
        alias = at._replace(type=g.pick(_INTEGERS[: _INTEGERS.index(type) + 1]))
    flow.region(g, flow.TRIANGLE, lambda node: _access(g, alias) if node == 1 else None)
    g.keep(accesses.load(g, at))
    if has_lifetime:
        g.append(ir.Call(declared(g, "lifetime.end"), [slot]))
