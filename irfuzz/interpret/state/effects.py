"""What a run shows the outside world as it goes: calls, volatile and atomic accesses, and output."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntFlag

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.arena import Life, Memory
from irfuzz.interpret.state.progress import Ending, Progress
from irfuzz.interpret.values.lanes import U64, YES, Array, Datum, Lanes, Mask

WINDOW = 64
_MAX_EVENTS = 200  # each may hold a copy of the visible memory


class Order(IntFlag):
    """What an access or fence guarantees. A target may guarantee more, never less."""

    NONE = 0
    ATOMIC = 1
    ACQUIRE = 2
    RELEASE = 4
    TOTAL = 8
    VOLATILE = 16


_MONOTONIC = Order.ATOMIC
ORDERS = {
    None: Order.NONE,
    "unordered": Order.NONE,
    "monotonic": _MONOTONIC,
    "acquire": _MONOTONIC | Order.ACQUIRE,
    "release": _MONOTONIC | Order.RELEASE,
    "acq_rel": _MONOTONIC | Order.ACQUIRE | Order.RELEASE,
    "seq_cst": _MONOTONIC | Order.ACQUIRE | Order.RELEASE | Order.TOTAL,
}


@dataclass(slots=True)
class Window:
    """The memory from a pointer on, which stands in for the address where that is private."""

    cells: Array
    valid: Array


def window(memory: Memory, pointer: Lanes, size: int = WINDOW) -> Window:
    rows, room, life = memory.extent(pointer)
    readable = life >= Life.READ_ONLY.value
    if pointer.poison is not None:
        readable &= ~pointer.poison
    if pointer.loose is not None:
        readable &= pointer.loose == 0
    size = min(size, int((room * readable).max()))
    return Window(memory.peek(rows, size), readable & (np.arange(size, dtype=U64)[:, None] < room))


@dataclass(slots=True)
class Event:
    """One effect, on the lanes in `mask`; `position` is its place in each lane's own sequence."""

    name: str
    instruction: ir.Instruction | None
    mask: Mask
    position: Array
    fences: Array
    order: Order = Order.NONE
    values: list[tuple[ir.Type, Datum]] = field(default_factory=list)
    windows: dict[str, Window] = field(default_factory=dict)
    visible: Array = None


@dataclass(slots=True)
class OutsideCall:
    name: str
    mask: Mask
    args: list[Datum]
    result: Datum


class Effects:
    """`kept` holds the pointers that outside functions have stored away; `epoch` counts changes of their state.

    Fences are not events, since LLVM merges neighbours: each event notes the strongest since the last one.
    """

    def __init__(self, m: Progress, allowance: int) -> None:
        self.machine = m
        self._most_events = _MAX_EVENTS * allowance * (50 if m.lanes == 1 else 1)
        self.events: list[Event] = []
        self.calls: list[OutsideCall] = []
        self.count = self.epoch = np.zeros(m.lanes, U64)
        self.fences = np.zeros(m.lanes, np.uint8)
        self.kept: list[Lanes] = []
        self.exit_status: Lanes | None = None
        self._snapshot = (0, m.inputs.image)

    def record(self, name: str, where: Array = YES, order: Order = Order.NONE) -> Event:
        m = self.machine
        if len(self.events) >= self._most_events:
            m.stop(where, Ending.OUT_OF_FUEL)
        mask = m.mask & where
        event = Event(name, m.current, mask, self.count, self.fences, order)
        self.count, self.fences = self.count + mask, self.fences * ~mask
        if not m.reading.as_processor:
            self.events.append(event)
        return event

    def fence(self, order: Order) -> None:
        self.fences = self.fences | self.machine.mask * np.uint8(order)

    def snapshot(self, memory: Memory | None) -> Array:
        """The input objects as they are now."""
        if memory is not None and memory.version != self._snapshot[0]:
            self._snapshot = memory.version, memory.arena[: memory.input_rows].copy()
        return self._snapshot[1]
