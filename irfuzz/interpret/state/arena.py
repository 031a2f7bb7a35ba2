"""The objects of one run, and checked access to their bytes.

All objects lie in one arena of cells, so that lanes whose pointers lead to different objects share one gather.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Any, NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import null_is_valid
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
    zeros_for,
)

MAX_BYTES = 1 << 24
_CELLS_FOR_MANY_LANES = 1 << 22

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


@dataclass(slots=True, eq=False)
class MemoryObject:
    """`room` is how many bytes every lane that holds a pointer to it may read and write: the quick check."""

    number: int
    kind: Storage
    name: str
    address: int
    row: int
    capacity: int
    pointer: Lanes
    site: ir.Value | None = None
    room: int = 0


@dataclass(slots=True)
class Place:
    """Bytes of the arena, or of an array shaped like it. Lanes in `blind` read poison there.

    `index` is a slice of rows, or else the number of each cell, which NumPy follows quicker than a row and a lane.
    """

    index: Any
    selected: Array
    blind: Array = None

    @property
    def rows(self) -> Array:
        if isinstance(self.index, slice):
            return np.arange(self.index.start, self.index.stop)[:, None]
        return self.index // self.index.shape[1]

    def part(self, start: int, end: int) -> Place:
        offsets = np.arange(len(self.rows))[:, None]
        return Place(self.index, self.selected & (start <= offsets) & (offsets < end))

    def get(self, arena: Array) -> Array:
        """Whether they are selected or not."""
        return arena[self.index] if isinstance(self.index, slice) else arena.reshape(-1)[self.index]

    def put(self, arena: Array, new: Array) -> None:
        if isinstance(self.index, slice):
            np.copyto(arena[self.index], new, where=self.selected)
        else:
            flat = arena.reshape(-1)
            flat[self.index] = np.where(self.selected, new, flat[self.index])

    def set_bits(self, shadow: Array, bits: Array) -> None:
        (shadow if isinstance(self.index, slice) else shadow.reshape(-1))[self.index] |= self.selected * bits


class Disguise(NamedTuple):
    """By how much the address of a pointer with that tag seems to be off: as a number, and in a test for equality."""

    tag: int
    shift: Array
    shift_for_equality: Array


def grown(table: Array, rows: int) -> Array:
    if rows <= len(table):
        return table
    larger = zeros_for((max(rows, len(table) * 5 // 4), *table.shape[1:]), table.dtype, table)
    larger[: len(table)] = table
    return larger


Spared = Callable[["Memory"], Array]  # gives a mask of the arena, once the run has ended


class Guard:
    """A rule on accesses beyond those of the objects themselves."""

    def use(self, pointer: Lanes, where: Array = None) -> None:
        """Before an access, by the lanes in `where` if given, and when an outside function is given the pointer."""

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        """Once an access is known to lie in its object."""

    def hides(self, pointer: Lanes, place: Place) -> Array:
        """The bytes that an outside function would read as poison, or None."""

    def spares(self, pointer: Lanes | None) -> list[Spared]:
        """The bytes that the current call is promised not to read, through that pointer or one that it finds."""
        return []

    def allow_stores(self, pointer: Lanes) -> None:
        """The pointer is `writable`, or the like."""

    def forget(self, place: Place) -> None:
        """The bytes now belong to a new object, or start a new lifetime."""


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
        self.shifts: Array = None  # how far each object seems to be from its address, if a run is shown layouts
        self.hid_layout = False
        self.showed_address = False  # whether a private one has been compared, or cast to a number
        self.guards: list[Guard] = []
        self.passed_over: dict[ir.Instruction | None, str] = {}  # misaligned accesses that went ahead
        self._spare_rows: dict[int, list[int]] = defaultdict(list)
        for given in m.inputs.objects:
            kind = Storage.GLOBAL if given.name.startswith("@") else Storage.INPUT
            made = self._register(given.number, kind, given.name, given.address, given.row, given.capacity)
            self.sizes[given.number] = given.size
            self.lives[given.number] = given.writable.view(np.uint8) + Life.READ_ONLY.value
            made.room = int(given.size.min()) if given.number and every(given.writable) else 0
        self._nowhere = m.inputs.survey.nowhere

    def _register(self, number: int, kind: Storage, name: str, address: int, row: int, capacity: int) -> MemoryObject:
        if number >= len(self.rows):
            self.addresses, self.rows = grown(self.addresses, number + 1), grown(self.rows, number + 1)
            self.sizes, self.lives = grown(self.sizes, number + 1), grown(self.lives, number + 1)
        self.addresses[number], self.rows[number] = address, row
        origin = number if number < self.machine.inputs.survey.shared_count else number | PRIVATE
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
        self.sizes[number] = size
        self.clear(made, m.inputs.everywhere)
        self.set_life(made, Life.WRITABLE, holders)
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

    def set_life(self, target: MemoryObject, life: Life | Array, where: Mask) -> None:
        lives = self.lives[target.number]
        np.copyto(lives, life, where=where, casting="unsafe")
        holders = lives != Life.ABSENT.value
        usable = some(holders) and every((lives == Life.WRITABLE.value) == holders)
        target.room = int(self.sizes[target.number][holders].min()) if usable else 0

    def release(self, target: MemoryObject, life: Life, where: Mask) -> None:
        """End an object for good on some lanes. Once no lane has it, its storage serves again."""
        lives = self.lives[target.number]
        lives[where & (lives != Life.ABSENT.value)] = life.value
        target.room = 0
        if target.kind is not Storage.INPUT and not some(lives >= Life.ENDED.value):
            self._spare_rows[target.capacity].append(target.row)

    def pointed_to(self, pointer: Lanes, where: Mask) -> list[tuple[MemoryObject, Mask]]:
        """Each object that a pointer leads to, with the lanes on which it does."""
        numbers = pointer.origin & NUMBER
        if not some(where):
            return []
        known = sorted(set(numbers[where].tolist() if numbers.size > 1 else [numbers.item()]) & self.objects.keys())
        return [(self.objects[number], where & (numbers == number)) for number in known]

    def position(self, pointer: Lanes) -> tuple[Array, Array, Array]:
        """The number of the pointer's object, its offset in it, and the object's size."""
        numbers = (pointer.origin & NUMBER).astype(np.intp)
        if self._nowhere and not null_is_valid(self.machine.current or self.machine.inputs.function):
            numbers = np.where(numbers == 0, self._nowhere, numbers)
        return numbers, pointer.bits - self.addresses[numbers], self.on_each_lane(self.sizes, numbers)

    def on_each_lane(self, table: Array, numbers: Array) -> Array:
        """Each lane's own entry for an object."""
        return table.take(numbers * self.machine.lanes + self.lane_numbers) if numbers.ndim else table[numbers].copy()

    def extent(self, pointer: Lanes) -> tuple[Array, Array, Array]:
        """The pointer's row in the arena, how many bytes its object has from there on, and the object's life."""
        numbers, offset, size = self.position(pointer)
        inside = offset <= size
        rows = self.rows[numbers] + (offset * inside).astype(np.intp)
        return rows, (size - offset) * inside, self.on_each_lane(self.lives, numbers)

    def place(self, rows: Array, count: int, selected: Array) -> Place:
        self._check_room(count)
        self.arena = grown(self.arena, self.top + count)
        lanes = self.machine.lanes
        return Place(rows * lanes + self.lane_numbers + np.arange(0, count * lanes, lanes)[:, None], selected)

    def within(self, pointer: Lanes, size: Array, where: Array) -> Place:
        """As many of the bytes from a pointer on as there are to write, unchecked."""
        rows, room, life = self.extent(pointer)
        room = np.minimum(room, size) * (where & (life == Life.WRITABLE.value))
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

    def common_row(self, pointer: Lanes, size: int, alignment: int = 1) -> int | None:
        """The quick check: where the bytes start, if all lanes have the one pointer, and may read and write them."""
        if pointer.origin.size == 1 and pointer.bits.size == 1:
            target, address = self.objects.get(pointer.origin.item() & NUMBER), pointer.bits.item()
            is_inside = target and 0 <= (offset := address - target.address) <= target.room - size
            if target and is_inside and not (address | offset) % alignment:
                return target.row + offset  # type: ignore[no-any-return]
        return None

    def locate(self, pointer: Lanes, size: int | Array, alignment: int, write: bool, where: Array = None) -> Place:
        """Check an access by the running lanes, or by those in `where`. Lanes that may not make it end in UB."""
        m = self.machine
        if pointer.poison is not None or pointer.loose is not None:
            m.require_known(pointer if where is None else pointer.only(where), "the pointer")
        for guard in self.guards:
            guard.use(pointer, where)
        place = None
        if isinstance(size, int) and (row := self.common_row(pointer, size, alignment)) is not None:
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
        least = Life.WRITABLE if write else Life.RETURNED if m.reading.reads_dead_stack else Life.ENDED
        wrong = (room < size) | (life < least.value)
        if alignment > 1 and some(misaligned := pointer.bits & (alignment - 1) != 0):
            if not m.reading.as_processor:
                wrong |= misaligned
            elif not wrong[0]:  # the processor goes on, and so does a program that is only being watched
                self.passed_over.setdefault(
                    m.current, self._complain(pointer, size, alignment, write, Life(life[0]), 0)
                )
        if alignment > 1 and m.reading.hides_layout and self.next_number > m.inputs.survey.shared_count:
            by_luck = (self.addresses[self.position(pointer)[0]] & (alignment - 1) != 0) & (
                pointer.origin & PRIVATE != 0
            )
            if some(by_luck := by_luck & ~wrong if where is None else by_luck & ~wrong & where):
                m.doubt(by_luck, "an access is aligned only by where its object happens to lie")
        if some(wrong := wrong if where is None else wrong & where):
            m.guess(wrong & (pointer.origin == WILD), "an integer is used as the address of unknown memory")
            m.undefined(wrong, lambda lane: self._complain(pointer, size, alignment, write, Life(life[lane]), lane))
        selected = m.mask if where is None else m.mask & where
        count = size if isinstance(size, int) else int((size * selected).max())
        if not isinstance(size, int):
            selected = selected & (np.arange(count, dtype=U64)[:, None] < size)
        self.version += write
        place = self.place(rows, count, selected)
        if not write and some(dead := life < Life.READ_ONLY.value):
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
        place = self.locate(pointer, len(new) if size is None else size, alignment, True, where)
        place.put(self.arena, new if isinstance(place.index, slice) else new[: len(place.index)])

    def from_address(self, value: Lanes) -> Lanes:
        """Give an integer the provenance of the object at that address. A source cannot guess a private address."""
        numbers = self.map.nearest(value.bits)
        shared = self.machine.inputs.survey.shared_count
        known = numbers < self.next_number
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
