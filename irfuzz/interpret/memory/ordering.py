"""What volatile and atomic accesses show to devices and to other threads."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import READS, WRITES
from irfuzz.interpret.memory.aliasing import require_writing
from irfuzz.interpret.memory.races import Acquisition, Releases
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Life
from irfuzz.interpret.state.effects import Event, Order, Window, order_of, window
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.marks import Marks
from irfuzz.interpret.state.places import Guard, Place
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.addresses import NUMBER, WILD
from irfuzz.interpret.values.lanes import NO, U64, YES, Array, Lanes, by_lane, is_aggregate, some

ATOMIC_CALLS = "nacl.atomic."


class Devices(Guard):
    """On some inputs, a volatile load gives something else than was last stored.

    LLVM lets plain accesses take their value from it, and also pass it, so nothing is sure of those that follow.
    """

    def __init__(self, m: Machine) -> None:
        self.machine, self.marks = m, Marks()
        self._loads = np.zeros(m.lanes, U64)
        m.memory.guards.append(self)

    def disturb(self, pointer: Lanes, found: Array) -> Array:
        m, memory = self.machine, self.machine.memory
        self._loads = self._loads + m.mask
        place = memory.within(pointer, U64(len(found)), m.mask & noise.one_in(8, noise.mix(m.inputs.seeds, "device")))
        place.selected = place.selected & (place.rows < memory.input_rows)
        self.marks.add(memory, place, 1)
        change = noise.per_element(noise.mix(m.inputs.seeds, self._loads), len(found)) >> 24 & cells.DATA
        change &= ~(found >> cells.LOOSE_SHIFT)  # beside unspecified bits, the others change as they do in a target
        is_data = (found & cells.POISON == 0) & (found >> cells.ORIGIN_SHIFT == 0)
        return found ^ change * (by_lane(place.selected) & is_data)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        if not getattr(m.current, "volatile", False):
            m.doubt(self.marks.find(m.memory, place, 1), "a plain access follows a volatile load of changing memory")


def _has_atomic_calls(m: Machine) -> bool:
    return any(name.startswith(ATOMIC_CALLS) for name in m.inputs.survey.symbols)


def _synchronise(m: Machine, where: Array, order: Order, access: ir.Effect) -> None:
    acquires, releases = Order.ACQUIRE in order and READS in access, Order.RELEASE in order and WRITES in access
    if m.pledges("nosync") and (Order.VOLATILE in order or ((acquires or releases) and Order.THREADS in order)):
        m.undefined(where, "a nosync function synchronizes")
    if Order.VOLATILE in order or isinstance(m.current, ir.Fence):
        require_writing(m, where)
    if releases and m.inputs.objects:
        m.effects.look(m.memory, where, release=True)
    if acquires and m.has_effects and m.effects.sights:
        m.effects.look(m.memory, where)
    if m.source is None and len(m.frames) > 1:  # LLVM takes a callee that does so by its argument to touch no more
        return
    if acquires and (acquisition := m.states.get(Acquisition)):
        acquisition.acquired = acquisition.acquired | (m.mask if m.source else m.mask & where)
    if releases and (given_up := m.states.get(Releases)):
        given_up.release(where)


def fence(m: Machine, order: Order) -> None:
    _synchronise(m, YES, order & ~Order.VOLATILE, READS | WRITES)
    m.effects.fence(order)


def observe(
    m: Machine, type: ir.Type, pointer: Lanes, order: Order, access: ir.Effect, where: Array = YES
) -> Event | None:
    """Record a volatile or atomic access, after it has been made.

    Atomics count only on input objects, since LLVM may promote others. If either side has calls for them, all do.
    """
    rows, _, life = m.memory.extent(pointer)
    shared = where & (rows < m.memory.input_rows) & (life == Life.WRITABLE.value)
    if Order.VOLATILE not in order and not _has_atomic_calls(m):
        if not order:
            return None
        where = shared
    if is_aggregate(type):
        m.doubt(YES, "a volatile access to an aggregate may be split")
    _synchronise(m, shared, order, access)
    size = cells.size_of(m.layout, type)
    takes_turn = not _has_atomic_calls(m)  # which have other orders than the accesses that they stand for
    event = m.effects.record(f"a {size}-byte volatile or atomic access", where, order, takes_turn)
    event.values.append((ir.PTR, pointer))
    event.access = access
    if WRITES in access or Order.VOLATILE not in order or Order.ATOMIC in order:
        event.windows["the memory accessed"] = seen = window(m.memory, pointer, size)
        is_pointer = type is ir.PTR and not m.inputs.survey.casts_pointers  # else the other side may store a number
        if Order.RELEASE in order and WRITES in access and is_pointer and len(seen.cells) == size:
            published = cells.decode(m.layout, type, seen.cells * seen.valid, False)
            pointee = event.windows["the memory that is published"] = window(m.memory, published)
            pointee.valid = pointee.valid & pointers.is_private(published)
    return event


def _at_device(m: Machine, inst: ir.Load | ir.Store, pointer: Lanes, alignment: int) -> Array:
    """Where a volatile access is to no object. LLVM does take an accessed pointer for nonnull, unless it made it."""
    if not inst.volatile or m.reading.as_processor or m.inputs.plain:
        return NO
    m.require_known(pointer, "the pointer")
    nowhere = (m.memory.extent(pointer)[2] == Life.ABSENT.value) & (pointer.origin & NUMBER == 0)
    if m.reading.trusts_promises and not isinstance(inst.pointer, ir.Constant):
        nowhere = nowhere & (pointer.origin & WILD != 0)
    return nowhere & (pointer.bits % U64(alignment) == 0)


def read(m: Machine, inst: ir.Load, pointer: Lanes, alignment: int) -> Array:
    size, device = cells.size_of(m.layout, inst.type), _at_device(m, inst, pointer, alignment)
    found = m.memory.read(pointer, size, alignment, ~device if some(device) else None)
    if some(device):
        given = noise.per_element(noise.mix(m.inputs.seeds, m.effects.turn), size) >> 24 & cells.DATA
        found = np.where(device, given, found)
    is_modelled = inst.volatile and m.inputs.objects and not (m.inputs.plain or m.reading.as_processor)
    if is_modelled and not (_has_atomic_calls(m) or m.inputs.survey.source_has_volatile_blocks):
        found = m.state(Devices).disturb(pointer, found)
    observe(m, inst.type, pointer, order_of(inst, inst.ordering), READS)
    return found


def write(m: Machine, inst: ir.Store, pointer: Lanes, new: Array, alignment: int) -> None:
    device = _at_device(m, inst, pointer, alignment)
    m.memory.write(pointer, new, alignment, ~device if some(device) else None)
    event = observe(m, inst.value.type, pointer, order_of(inst, inst.ordering), WRITES)
    if event is not None and some(device):
        shape = len(new), m.lanes
        event.windows["the memory accessed"] = Window(np.broadcast_to(new, shape), np.ones(shape, bool))
