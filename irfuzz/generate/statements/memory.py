"""Statements on memory: variables, loads, stores, atomics and block operations."""

from irfuzz import ir
from irfuzz.generate.expressions import addresses
from irfuzz.generate.expressions.accesses import LOAD_ORDERINGS, can_be_atomic, load, store, stored_value
from irfuzz.generate.expressions.addresses import base_pointer, element, new_slot, place, room, size_of, stored_type
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.sorts import sort_of, width_of
from irfuzz.generate.statements import flow

INTEGER_UPDATES = ("xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin")


def _punned(g: Generator, at: Place) -> Place:
    """At times the same bytes, or the first of them, as another type."""
    if g.chance(0.12) and at.type is not ir.PTR and width_of(at.type) % 8 == 0:
        other = stored_type(g)
        if g.module.layout.store_size(other) <= g.module.layout.store_size(at.type):
            return Place(at.pointer, other, at.align)
    return at


def add_load(g: Generator) -> None:
    g.keep(load(g, _punned(g, place(g))))


def add_store(g: Generator) -> None:
    store(g, _punned(g, place(g)))


def add_alloca(g: Generator) -> None:
    slot = new_slot(g, flow.phi_type(g))
    g.places.append(slot)
    if g.chance(0.15) and slot.type is not ir.PTR and slot.align == addresses.ALIGN:
        g.values[ir.PTR].append(slot.pointer)  # its address is taken, so it may not be promoted
    if g.chance(0.5):
        flow.region(g, g.pick((flow.TRIANGLE, flow.DIAMOND)), lambda node: store(g, slot) if node == 1 else None)
    g.keep(load(g, slot))


def add_lifetime(g: Generator) -> None:
    """A variable that lives for a few statements."""
    type = stored_type(g)
    variable = ir.Alloca(type, None, addresses.aligned(g, type))
    addresses.at_entry(g, variable)
    at = Place(variable, type, addresses.aligned(g, type))
    g.append(ir.Call(declared(g, "lifetime.start"), [variable]))
    store(g, at)
    if g.nesting < flow.MAX_NESTING:
        g.places.append(at)
        g.statements(2)
        g.places = [each for each in g.places if each is not at]
    g.keep(load(g, at))
    g.append(ir.Call(declared(g, "lifetime.end"), [variable]))


def add_neighbours(g: Generator) -> None:
    """The same computation on adjacent elements, with odd ones out, for passes that merge accesses."""
    type = stored_type(g).scalar
    count = g.pick((2, 4, 4)) if size_of(g, type) <= 8 else 2
    source, target = [base_pointer(g, count * size_of(g, type)) for _ in range(2)]
    align, opcodes = addresses.aligned(g, type), ("fadd", "fsub", "fmul") if sort_of(type) == "float" else flow.FOLDS
    first, second = g.pick(opcodes), g.pick(opcodes)
    loaded = [load(g, Place(element(g, type, source, index), type, align)) for index in range(count)]
    results: list[ir.Value] = []
    for each in loaded if g.byte() < 176 else loaded[::-1]:
        opcode = first if g.byte() < 192 else second
        results.append(g.binary(opcode, each, g.expression_or_constant(type, 0), g.flags(opcode)))
    if g.chance(0.3):
        g.pending += results
        return
    for index, result in enumerate(results):
        g.append(ir.Store(result, element(g, type, target, index), align))


def add_joined_stores(g: Generator) -> None:
    """Stores to one place at the ends of the two ways through a diamond or triangle, which may be in a loop."""
    at, graph = place(g), g.pick((flow.DIAMOND, flow.TRIANGLE))
    storing = (1, 2) if graph is flow.DIAMOND else (0, 1)
    if g.chance(0.3):
        graph, storing = flow.with_back_edge(g, graph), (storing[0] + 1, storing[1] + 1)
    stores: list[ir.Store] = []

    def finish(node: int) -> None:
        if node in storing:
            stores.append(store(g, at if g.byte() < 240 else place(g)))
            if len(stores) == 2 and stores[1].pointer is stores[0].pointer and g.chance(0.7):
                stores[1].volatile, stores[1].ordering = stores[0].volatile, None
                if stores[0].ordering and stores[0].value.type is stores[1].value.type:
                    stores[1].ordering, stores[1].align = stores[0].ordering, stores[0].align
            if g.chance(0.25):
                g.statements(1)

    flow.region(g, graph, finish)


def _atomic_place(g: Generator, wants_integer: bool) -> Place:
    at = place(g)
    if can_be_atomic(g, at) and not (wants_integer and sort_of(at.type) == "float"):
        return at
    return Place(base_pointer(g, 4), ir.I32, 4)


def add_atomicrmw(g: Generator) -> None:
    at = _atomic_place(g, wants_integer=False)
    if at.type is ir.PTR and g.strategy.release < 15:
        return
    updates = {"int": INTEGER_UPDATES, "float": ("xchg", "fadd", "fsub"), "pointer": ("xchg",)}[sort_of(at.type)]
    update, ordering, volatile = g.pick(updates), g.pick(ir.ORDERINGS[1:]), g.chance(g.strategy.volatile)
    made = g.emit(ir.AtomicRMW(update, at.pointer, stored_value(g, at.type), ordering, at.align, volatile))
    if g.chance(0.7):
        g.keep(made)


def add_cmpxchg(g: Generator) -> None:
    at = _atomic_place(g, wants_integer=True)
    orderings, volatile = (g.pick(ir.ORDERINGS[1:]), g.pick(LOAD_ORDERINGS[1:])), g.chance(g.strategy.volatile)
    expected = load(g, at) if g.chance(0.4) else stored_value(g, at.type)
    both = g.append(ir.CmpXchg(at.pointer, expected, stored_value(g, at.type), *orderings, at.align, volatile))
    for index in g.pick(((0,), (1,), (0, 1), ())):
        g.keep(g.emit(ir.ExtractValue(both, [index])))


def add_fence(g: Generator) -> None:
    g.append(ir.Fence(g.pick(ir.ORDERINGS[2:])))


def _span(g: Generator, base: ir.Value, length: int) -> ir.Value:
    slack = room(g, base) - length
    return element(g, ir.I8, base, 1 + g.below(min(slack, 8))) if slack > 0 and g.chance(0.35) else base


def _block_operation(g: Generator, name: str) -> None:
    length = g.pick((8, 4, 16, 8, 1, 2, 3, 7, 12, 0))
    base = base_pointer(g, length)
    target = _span(g, base, length)
    if name == "memset":
        source = g.expression_or_constant(ir.I8, 0)
    else:
        other = base_pointer(g, length)
        if other is base and g.chance(0.7):
            other = g.argument(ir.PTR) if g.has_room_for_arguments and g.chance(0.5) else addresses.buffer(g, 16)
        name, source = "memmove" if other is base else name, _span(g, other, length)
    count: ir.Value = ir.const_int(ir.I64, length)
    if length > 1 and g.chance(0.15):
        count = addresses.small_index(g, length)
    volatile = ir.TRUE if g.chance(g.strategy.volatile / 2) else ir.FALSE
    g.append(ir.Call(declared(g, name, count.type), [target, source, count, volatile]))


def add_memset(g: Generator) -> None:
    _block_operation(g, "memset")


def add_memcpy(g: Generator) -> None:
    _block_operation(g, "memmove" if g.chance(0.35) else "memcpy")


def add_buffer(g: Generator) -> None:
    addresses.buffer(g, g.pick((8, 16, 16, 32)))


def add_global(g: Generator) -> None:
    member = stored_type(g)
    g.values[ir.PTR].append(addresses.new_global(g, member, -(-g.pick((8, 16)) // size_of(g, member)), False))


def add_heap(g: Generator) -> None:
    """An object from `malloc` or `calloc`, which may be freed after a few statements."""
    size = g.pick((8, 16, 32))
    name, counts = g.pick((("malloc", [size]), ("calloc", [1, size])))
    allocator = g.module.declare(name, ir.function_type(ir.PTR, [ir.I64] * len(counts)))
    made = g.append(ir.Call(allocator, [ir.const_int(ir.I64, count) for count in counts]))
    made.return_attributes = {"noalias": ""} if g.chance(0.5) else {}
    type = stored_type(g).scalar
    at = Place(made, type, addresses.aligned(g, type))
    if name == "malloc" or g.chance(0.5):
        store(g, at)
    g.places.append(at)
    if g.nesting < flow.MAX_NESTING:
        g.statements(2)
    g.keep(load(g, at))
    if g.chance(0.7):
        g.places = [each for each in g.places if each is not at]
        g.append(ir.Call(g.module.declare("free", ir.function_type(ir.VOID, [ir.PTR])), [made]))
