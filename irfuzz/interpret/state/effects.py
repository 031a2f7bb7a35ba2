"""What a run shows the outside world as it goes: calls, volatile and atomic accesses, and output."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntFlag

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.arena import Life, Memory
from irfuzz.interpret.state.places import Place, Spared
from irfuzz.interpret.state.progress import Ending, Progress
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import NO, U64, YES, Array, Datum, Lanes, Mask

WINDOW = 64
_WHOLE_CELLS = 1 << 20  # until then whole copies, which are quicker
_MAX_EVENTS = 200  # each may hold a copy of the visible memory


class Order(IntFlag):
    """What an access or fence guarantees. A target may guarantee more, never less."""

    NONE = 0
    ATOMIC = 1
    ACQUIRE = 2
    RELEASE = 4
    TOTAL = 8
    VOLATILE = 16
    THREADS = 32  # it orders more than signal handlers
    SYSTEM = 64  # and not only within a scope of the target's


_MONOTONIC = Order.ATOMIC | Order.THREADS | Order.SYSTEM
ORDERS = {
    None: Order.NONE,
    "unordered": Order.NONE,
    "monotonic": _MONOTONIC,
    "acquire": _MONOTONIC | Order.ACQUIRE,
    "release": _MONOTONIC | Order.RELEASE,
    "acq_rel": _MONOTONIC | Order.ACQUIRE | Order.RELEASE,
    "seq_cst": _MONOTONIC | Order.ACQUIRE | Order.RELEASE | Order.TOTAL,
}


def order_of(inst: ir.MemoryAccess, ordering: str | None) -> Order:
    order = ORDERS[ordering] | (Order.VOLATILE if inst.volatile else Order.NONE)
    if inst.sync_scope:
        order &= ~(Order.THREADS | Order.SYSTEM if inst.sync_scope == "singlethread" else Order.SYSTEM)
    return order


@dataclass(slots=True)
class Window:
    """The memory from a pointer on, which stands in for the address where that is private."""

    cells: Array
    valid: Array
    place: Place | None = None
    spared: Sequence[Spared] = ()


def window(memory: Memory, pointer: Lanes, size: int = WINDOW, guarded: bool = False) -> Window:
    """If `guarded`, as the current call would see it under the promises that hold."""
    rows, room, life = memory.extent(pointer)
    readable = life >= Life.READ_ONLY.value
    if pointer.poison is not None:
        readable &= ~pointer.poison
    if pointer.loose is not None:
        readable &= pointer.loose == 0
    size = min(size, int((room * readable).max()))
    place = memory.place(rows, size, readable & (np.arange(size, dtype=U64)[:, None] < room))
    found = Window(place.get(memory.arena), place.selected)
    for guard in memory.guards if guarded else ():
        found.spared = [*found.spared, *guard.spares(pointer)]
        if (hidden := guard.hides(pointer, place)) is not None:
            found.cells = np.where(hidden, U64(cells.POISON), found.cells)
    found.place = place if found.spared else None
    return found


class Snapshot:
    """The input objects at one time. If `sparse`, it holds only the cells that have changed."""

    def __init__(self, start: Array, now: Array, sparse: bool = False) -> None:
        self._whole, self._changes = now, None
        if sparse:
            changed = np.flatnonzero(now != start)
            self._whole, self._changes = start, (changed.astype(np.uint32), now.take(changed))
        elif now is not start:
            self._whole = now.copy()

    def image(self) -> Array:
        if self._changes is None:
            return self._whole
        image = self._whole.copy()
        image.put(*self._changes)
        return image


@dataclass(slots=True)
class Sight:
    """The input objects, at a point where other code may look. At a `release`, another thread must find them so."""

    snapshot: Snapshot
    mask: Mask
    position: Array
    spared: Sequence[Spared]
    release: bool

    @property
    def image(self) -> Array:
        return self.snapshot.image()


@dataclass(slots=True)
class Event:
    """One effect, on the lanes in `mask`; `position` is its place in each lane's own sequence.

    `access` is what a volatile or atomic access does, and `abi` how a call passes its values.
    """

    name: str
    instruction: ir.Instruction | None
    mask: Mask
    position: Array
    fences: Array
    order: Order = Order.NONE
    values: list[tuple[ir.Type, Datum]] = field(default_factory=list)
    windows: dict[str, Window] = field(default_factory=dict)
    visible: Sight | None = None
    access: ir.Effect = ir.Effect.NONE
    abi: str = ""


@dataclass(slots=True)
class OutsideCall:
    name: str
    mask: Mask
    args: list[Datum]
    result: Datum
    windows: dict[int, Window]  # what it could read behind each argument


class Effects:
    """`kept` holds the pointers that outside functions have stored away; `epoch` counts changes of their state.

    Fences are not events, since LLVM merges neighbours: each event notes the strongest since the last one.
    Nor are volatile block operations, which it splits, or `llvm.sideeffect`: those are only tallied.
    The outside world goes by `turn`, which counts only the events that no target may merge, split or add.
    `sights` begin with the first release, and are None if there are too many.
    """

    def __init__(self, m: Progress, allowance: int) -> None:
        self.machine = m
        self._most_events = _MAX_EVENTS * allowance * (50 if m.lanes == 1 else 1)
        self.events: list[Event] = []
        self.calls: list[OutsideCall] = []
        self.count = self.turn = self.epoch = np.zeros(m.lanes, U64)
        self.fences = np.zeros(m.lanes, np.uint8)
        self.kept: list[Lanes] = []
        self.sights: list[Sight] | None = []
        self.volatile_blocks: Array = NO
        self.side_effects = self.count
        self.exit_status: Lanes | None = None
        self._snapshot = 0, Snapshot(m.inputs.image, m.inputs.image)

    def record(self, name: str, where: Array = YES, order: Order = Order.NONE, takes_turn: bool = True) -> Event:
        m = self.machine
        if len(self.events) >= self._most_events:
            m.stop(where, Ending.OUT_OF_FUEL)
        mask = m.mask & where
        event = Event(name, m.current, mask, self.count, self.fences, order)
        self.count, self.fences = self.count + mask, self.fences * ~mask
        if takes_turn and not (m.inputs.survey.source_has_volatile_blocks if Order.VOLATILE in order else order):
            self.turn = self.turn + mask
        if not m.reading.as_processor:
            self.events.append(event)
        return event

    def fence(self, order: Order) -> None:
        self.fences = self.fences | self.machine.mask * np.uint8(order)

    def look(self, memory: Memory | None, where: Array = YES, release: bool = False) -> Sight:
        m = self.machine
        if memory is not None and memory.version != self._snapshot[0]:
            sparse = not m.inputs.is_symbolic and m.inputs.image.size * len(self.events) > _WHOLE_CELLS
            self._snapshot = memory.version, Snapshot(m.inputs.image, memory.arena[: memory.input_rows], sparse)
        spared = [each for guard in memory.guards for each in guard.spares(None)] if memory else []
        sight = Sight(self._snapshot[1], m.mask & where, self.count, spared, release)
        if self.sights is not None and (release or self.sights):
            self.sights = [*self.sights, sight] if len(self.sights) < self._most_events else None
        return sight
