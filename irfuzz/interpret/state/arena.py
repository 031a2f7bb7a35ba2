"""The objects of one run, and checked access to their bytes.

All objects lie in one arena of cells, so that lanes whose pointers lead to different objects share one gather.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import null_is_valid
from irfuzz.interpret.state.places import Guard, Place, Pointees, column, grown
from irfuzz.interpret.state.progress import Progress
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import MAX_ALIGNMENT, NUMBER, PRIVATE, WILD
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    WORD,
    Array,
    Lanes,
    Mask,
    TooLarge,
    Unsupported,
    either,
    every,
    some,
)

MAX_BYTES = 1 << 24
_CELLS_FOR_MANY_LANES = 1 << 22
_REMEMBERED_POINTERS = 256
_NUMBER = np.array(NUMBER, U64)
_ALIGNED_BY_LUCK = "an access is aligned only by where its object happens to lie"

# Once glibc has freed a block this large, it keeps smaller ones rather than fault each arena in anew (mallopt(3)).
np.empty(24 << 20, np.uint8)


class Storage(Enum):
    INPUT = "the argument object"
    GLOBAL = "the global"
    FUNCTION = "the function"
    STACK = "the stack object"
    HEAP = "the heap block"


class Life(IntEnum):
    ABSENT = 0
    FREED = 1
    RETURNED = 2
    ENDED = 3  # outside its lifetime markers
    READ_ONLY = 4
    WRITABLE = 5


_ABSENT, _, _RETURNED, _ENDED, _READ_ONLY, _WRITABLE = (np.uint8(life) for life in Life)
_LEAST_FOR_READING = Life.READ_ONLY.value


@dataclass(slots=True, eq=False)
class MemoryObject:
    """For the quick check: on each lane that has it, its size is at least `room` and its life at least `life`.

    `writable_on` is the last mask on which it was found writable, if its life has not changed since.
    """

    number: int
    kind: Storage
    name: str
    address: int
    row: int
    capacity: int
    pointer: Lanes
    site: ir.Value | None = None
    room: int = 0
    life: int = Life.WRITABLE
    writable_on: Array = None


class Disguise(NamedTuple):
    """By how much the address of a pointer with that tag seems to be off: as a number, and in a test for equality."""

    tag: int
    shift: Array
    shift_for_equality: Array


class Memory:
    """`version` counts the writes that may have reached the input objects."""

    def __init__(self, m: Progress, layout: ir.DataLayout) -> None:
        self.machine = m
        self.map = m.inputs.survey.address_map
        self.lane_numbers = np.arange(m.lanes)
        self.objects: dict[int, MemoryObject] = {}
        self.next_number = m.inputs.survey.shared_count
        self.addresses, self.rows = np.zeros(self.next_number + 8, U64), np.zeros(self.next_number + 8, np.intp)
        self.sizes = np.zeros((self.next_number + 8, m.lanes), U64)
        self.lives = np.zeros((self.next_number + 8, m.lanes), np.uint8)
        self.input_rows = self.top = len(m.inputs.image)
        self.arena = grown(m.inputs.image, self.top + 64)
        self.version = 0
        self.punned: Array = NO  # in a source, the lanes that have loaded part of a pointer as a number
        self.disguises: list[Disguise] = []
        self.disguised: list[ir.Argument] = []  # for the explanation
        self.shifts: Array = None  # how far each object seems to be from its address, if a run is shown layouts
        self.hid_layout = False
        self.showed_address = False  # whether a private one has been compared, or cast to a number
        self.guards: list[Guard] = []
        self.incoming: Array = None  # for the guards: the cells of the write that is being checked, if known
        self.passed_over: dict[ir.Instruction | None, str] = {}  # misaligned accesses that went ahead
        self._spare_rows: dict[int, list[int]] = defaultdict(list)
        self._pointees: dict[int, Pointees] = {}  # by the very array of origins, which pointer arithmetic hands on
        self._shared = self.next_number
        for given in m.inputs.objects:
            kind = Storage.GLOBAL if given.name.startswith("@") else Storage.INPUT
            made = self._register(given.number, kind, given.name, given.address, given.row, given.capacity)
            self.sizes[given.number] = given.size
            self.lives[given.number] = given.writable.view(np.uint8) + _READ_ONLY
            made.room = int(given.size[given.size.argmin()]) if given.number else 0
            made.life = Life.WRITABLE if every(given.writable) else Life.READ_ONLY
        self._nowhere = m.inputs.survey.nowhere

    def _register(self, number: int, kind: Storage, name: str, address: int, row: int, capacity: int) -> MemoryObject:
        if number >= len(self.rows):
            self.addresses, self.rows = grown(self.addresses, number + 1), grown(self.rows, number + 1)
            self.sizes, self.lives = grown(self.sizes, number + 1), grown(self.lives, number + 1)
        self.addresses[number], self.rows[number] = address, row
        origin = number if number < self._shared else number | PRIVATE
        if number < self._shared:  # an integer may have led to a symbol before it was made
            self._pointees.clear()
        pointer = Lanes(np.array(address, U64), origin=np.array(origin, U64))
        made = self.objects[number] = MemoryObject(number, kind, name, address, row, capacity, pointer)
        return made

    def allocate(
        self, kind: Storage, name: str, size: int | Array, alignment: int, number: int | None = None
    ) -> MemoryObject:
        """A new, uninitialised object: on the running lanes, or for a symbol on all."""
        m = self.machine
        holders = m.mask if kind in (Storage.STACK, Storage.HEAP) else m.inputs.everywhere
        capacity = size if isinstance(size, int) else int((size * holders).max())
        if number is None:
            number, self.next_number = self.next_number, self.next_number + 1
        if capacity > min(MAX_BYTES, self.map.room) or alignment > MAX_ALIGNMENT << 4:
            raise Unsupported(f"{name} of {capacity} bytes, past the limit of {MAX_BYTES >> 20} MiB of memory")
        self._check_room(number)
        if number >= self.map.max_objects:
            raise Unsupported(f"more than {self.map.max_objects} allocations")
        row = self._spare_rows[capacity].pop() if self._spare_rows[capacity] else self._take_rows(capacity)
        made = self._register(number, kind, name, self.map.address(number, alignment), row, capacity)
        made.site = m.current
        self.sizes[number] = size if isinstance(size, int) else size * holders  # idle lanes, too, stay in its rows
        self.clear(made, m.inputs.everywhere)
        self.set_life(made, Life.WRITABLE, holders)
        made.room = size if isinstance(size, int) else int(np.where(holders, size, U64(capacity)).min())
        return made

    def _check_room(self, rows: int) -> None:
        if self.machine.lanes > 1 and rows * self.machine.lanes > _CELLS_FOR_MANY_LANES:
            raise TooLarge("more memory than fits on many lanes")
        if rows > MAX_BYTES:
            raise Unsupported(f"more than the limit of {MAX_BYTES >> 20} MiB of memory")

    def _take_rows(self, count: int) -> int:
        self._check_room(self.top + count)
        self.top += count
        self.arena = grown(self.arena, self.top)
        return self.top - count

    def clear(self, target: MemoryObject, where: Mask, filling: Array = cells.UNINITIALISED) -> None:
        place = Place(slice(target.row, target.row + target.capacity), where)
        place.put(self.arena, U64(filling))
        self.version += target.row < self.input_rows
        for guard in self.guards:
            guard.forget(place)

    def set_life(self, target: MemoryObject, life: Life, where: Mask) -> None:
        np.copyto(self.lives[target.number], np.uint8(life), where=where)
        target.life, target.writable_on = min(target.life, life), where if life is Life.WRITABLE else None

    def release(self, target: MemoryObject, life: Life, where: Mask) -> None:
        """End an object for good on some lanes. Once no lane has it, its storage serves again."""
        lives = self.lives[target.number]
        self.set_life(target, life, where & (lives != _ABSENT))
        if target.kind is not Storage.INPUT and not some(lives >= _ENDED):
            self._spare_rows[target.capacity].append(target.row)

    def pointed_to(self, pointer: Lanes, where: Mask) -> list[tuple[MemoryObject, Mask]]:
        """Each object that a pointer leads to, with the lanes on which it does."""
        if not some(where):
            return []
        if pointer.origin.size == 1:
            target = self.objects.get(pointer.origin.item() & NUMBER)
            return [(target, where)] if target else []
        numbers = pointer.origin & _NUMBER
        known = sorted(set(numbers[where].tolist()) & self.objects.keys())
        return [(self.objects[number], where & (numbers == number)) for number in known]

    def pointees(self, pointer: Lanes) -> Pointees:
        origin = pointer.origin
        key = id(origin) if origin.ndim or origin.size > 1 else ~origin.item()
        if not self._nowhere and (found := self._pointees.get(key)):
            return found
        numbers = (origin & _NUMBER).astype(np.intp)
        if self._nowhere and not null_is_valid(self.machine.current or self.machine.inputs.function):
            numbers = np.where(numbers == 0, self._nowhere, numbers)
        starts, entries = self.addresses[numbers], numbers * len(self.lane_numbers) + self.lane_numbers
        if origin.size == 1:
            on_any = on_every = origin.item()
        else:
            on_any, on_every = int(np.bitwise_or.reduce(origin, None)), int(np.bitwise_and.reduce(origin, None))
        if len(self._pointees) >= _REMEMBERED_POINTERS:
            self._pointees.clear()
        found = self._pointees[key] = Pointees(
            origin, numbers, entries, starts, self.sizes.take(entries), self.rows[numbers], on_any, on_every
        )
        return found

    def origin_bits(self, pointer: Lanes) -> tuple[int, int]:
        """Those that are set on any lane, and those that are on every one."""
        if pointer.origin.size == 1:
            return (origin := pointer.origin.item()), origin
        return self.pointees(pointer)[-2:]

    def position(self, pointer: Lanes) -> tuple[Array, Array, Array]:
        """The number of the pointer's object, its offset in it, and the object's size."""
        found = self.pointees(pointer)
        return found.numbers, pointer.bits - found.starts, found.sizes

    def on_each_lane(self, table: Array, numbers: Array) -> Array:
        """Each lane's own entry for an object."""
        return table.take(numbers * len(self.lane_numbers) + self.lane_numbers)

    def extent(self, pointer: Lanes) -> tuple[Array, Array, Array]:
        """The pointer's row in the arena, how many bytes its object has from there on, and the object's life."""
        found = self.pointees(pointer)
        offset = np.minimum(pointer.bits - found.starts, found.sizes)
        return found.rows + offset.astype(np.intp), found.sizes - offset, self.lives.take(found.entries)

    def place(self, rows: Array, count: int, selected: Array) -> Place:
        if self.top + count > len(self.arena):
            self._check_room(count)
            self.arena = grown(self.arena, self.top + count)
        lanes = len(self.lane_numbers)
        return Place(rows * lanes + self.lane_numbers + column(count, lanes), selected)

    def within(self, pointer: Lanes, size: Array, where: Array) -> Place:
        """As many of the bytes from a pointer on as there are to write, unchecked."""
        rows, room, life = self.extent(pointer)
        room = np.minimum(room, size) * (where & (life == _WRITABLE))
        count = int(room.max())
        return self.place(rows, count, np.arange(count, dtype=U64)[:, None] < room)

    def blind(self, place: Place, where: Array, reason: str) -> None:
        """Make the read that is being checked give poison."""
        if some(where):
            place.blind = either(place.blind, where)
            if self.machine.observer:
                self.machine.observer.poisons(reason)

    def peek(self, rows: Array, count: int) -> Array:
        """Cells from each lane's row on, unchecked."""
        return self.place(rows, count, None).get(self.arena)

    def common_row(self, pointer: Lanes, size: int, alignment: int = 1, write: bool = False) -> int | None:
        """The quick check: where the bytes start, if all lanes have the one pointer, and may make the access."""
        if pointer.origin.size == 1 and pointer.bits.size == 1:
            return self.row_at(pointer.bits.item(), pointer.origin.item(), size, alignment, write)
        return None

    def row_at(self, address: int, origin: int, size: int, alignment: int, write: bool) -> int | None:
        target = self.objects.get(origin & NUMBER)
        if target is None or not 0 <= (offset := address - target.address) <= target.room - size:
            return None
        is_allowed = target.life >= _LEAST_FOR_READING + write or self._is_writable(target)
        return target.row + offset if is_allowed and not (address | offset) % alignment else None

    def _is_writable(self, target: MemoryObject) -> bool:
        mask = self.machine.mask
        if target.writable_on is not mask and not some((self.lives[target.number] != _WRITABLE) & mask):
            target.writable_on = mask
        return target.writable_on is mask

    def locate(self, pointer: Lanes, size: int | Array, alignment: int, write: bool, where: Array = None) -> Place:
        """Check an access by the running lanes, or by those in `where`. Lanes that may not make it end in UB."""
        m = self.machine
        if pointer.poison is not None or pointer.loose is not None:
            m.require_known(pointer if where is None else pointer.only(where), "the pointer")
        for guard in self.guards:
            guard.use(pointer, where)
        place = None
        if isinstance(size, int) and (row := self.common_row(pointer, size, alignment, write)) is not None:
            place = Place(slice(row, row + size), m.mask if where is None else m.mask & where)
            self.version += write and row < self.input_rows
        place = place or self._locate_by_lane(pointer, size, alignment, write, where)
        for guard in self.guards:
            guard.check(pointer, place, write)
        return place

    def _locate_by_lane(self, pointer: Lanes, size: int | Array, alignment: int, write: bool, where: Array) -> Place:
        m = self.machine
        rows, room, life = self.extent(pointer)
        # Loading from a stack object outside its lifetime gives poison; after its function, a target may do so too.
        least = _WRITABLE if write else _RETURNED if m.reading.reads_dead_stack else _ENDED
        wrong, found, low_bits = (room < size) | (life < least), self.pointees(pointer), U64(alignment - 1)
        if alignment > 1 and some(misaligned := (pointer.bits & low_bits).astype(bool)):
            if not m.reading.as_processor:
                wrong |= misaligned
            elif not wrong[0]:  # the processor goes on, and so does a program that is only being watched
                self.passed_over.setdefault(
                    m.current, self._complain(pointer, size, alignment, write, Life(life[0]), 0)
                )
        if found.on_any_lane & PRIVATE and m.reading.hides_layout and some(loose := found.starts & low_bits != 0):
            by_luck = loose & (pointer.origin & PRIVATE != 0) & ~wrong
            m.doubt(by_luck if where is None else by_luck & where, _ALIGNED_BY_LUCK)
        if some(wrong) and some(wrong := wrong & m.mask if where is None else wrong & m.mask & where):
            m.guess(wrong & (pointer.origin == WILD), "an integer is used as the address of unknown memory")
            m.undefined(wrong, lambda lane: self._complain(pointer, size, alignment, write, Life(life[lane]), lane))
        selected = m.mask if where is None else m.mask & where
        count = size if isinstance(size, int) else int((size * selected).max())
        if not isinstance(size, int):
            selected = selected & (np.arange(count, dtype=U64)[:, None] < size)
        self.version += write
        place = self.place(rows, count, selected)
        if not write and some(dead := (life < _READ_ONLY) & m.mask):
            place.blind = dead
            if m.observer and dead[0]:
                m.observer.poisons(self._complain(pointer, size, alignment, write, Life(life[0]), 0))
        return place

    def read(self, pointer: Lanes, size: int | Array, alignment: int = 1, where: Array = None) -> Array:
        """Cells that are not read come as zero, so that idle lanes bring in no poison to carry along."""
        place = self.locate(pointer, size, alignment, False, where)
        found = place.get(self.arena)
        if place.blind is not None:
            found = np.where(place.blind, U64(cells.POISON), found)
        return found.copy() if every(place.selected) else np.where(place.selected, found, WORD.zero)

    def write(
        self, pointer: Lanes, new: Array, alignment: int = 1, where: Array = None, size: int | Array | None = None
    ) -> None:
        """With `size`, `new` has at least that many rows, or one that fills them all."""
        self.incoming = new
        try:
            place = self.locate(pointer, len(new) if size is None else size, alignment, True, where)
        finally:  # it raises if no running lane is left
            self.incoming = None
        place.put(self.arena, new if isinstance(place.index, slice) else new[: len(place.index)])

    def from_address(self, value: Lanes) -> Lanes:
        """Give an integer the provenance of the object at that address. A source cannot guess a private address."""
        numbers = self.map.nearest(value.bits)
        shared, known = self._shared, numbers < self.next_number
        if self.machine.reading.hides_layout:
            known = known & either(numbers < shared, None if value.loose is None else value.loose.astype(bool))
        origin = (numbers | (numbers >= shared) * U64(PRIVATE)) * known | U64(WILD) * value.bits.astype(bool)
        return Lanes(value.bits, value.poison, value.loose, value.undef, origin)

    def describe(self, target: MemoryObject, lane: int) -> str:
        text = f"{target.kind.value} {target.name} of {int(self.sizes[target.number, lane])} bytes"
        if target.kind in (Storage.STACK, Storage.HEAP) and isinstance(target.site, ir.Instruction):
            return f"{text}, allocated by `{str(target.site).strip()}` in @{target.site.function.name}"
        return text

    def _complain(self, pointer: Lanes, size: int | Array, alignment: int, write: bool, life: Life, lane: int) -> str:
        one = pointer.spread(self.machine.lanes)
        address, count = int(one.bits[lane]), int(np.broadcast_to(size, self.machine.lanes)[lane])
        access = f"{'write' if write else 'read'} of {count} byte{'s' * (count != 1)}"
        target = self.objects.get(int(one.origin[lane]) & NUMBER)
        if target is None or (life is Life.ABSENT and not target.number):
            return f"invalid {access} at {f'address {address:#x}, which is in no object' if address else 'null'}"
        offset, problem = address - target.address, _PROBLEMS.get(life)
        if problem is None and not 0 <= offset <= int(self.sizes[target.number, lane]) - count:
            problem = "out of bounds"
        elif problem is None:
            problem = f"not aligned to {alignment}" if address % alignment else "write to read-only memory"
        return f"{problem}: {access} at offset {offset} of {self.describe(target, lane)}"


_PROBLEMS = {Life.FREED: "use after free", Life.RETURNED: "use after return", Life.ENDED: "use after lifetime end"}
