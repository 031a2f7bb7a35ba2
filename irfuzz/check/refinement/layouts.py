"""Results that follow from addresses whatever they are, such as that two objects do not overlap.

A source's run leaves the addresses of its stack and heap objects open, and so cannot see that. Here it is run under
many layouts, chosen to reach every outcome: side by side, at the ends of memory, more aligned, and at each constant.
"""

from __future__ import annotations

from random import Random

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Run, execute
from irfuzz.interpret.state.arena import Life, Memory, MemoryObject, Storage
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import U64, Array, Lanes, TooLarge, every, some

LAYOUTS = 512
_MOST_OBJECTS = 4


def _movable(source: Run) -> list[MemoryObject]:
    """The private objects, if there are few, and no two may share an address."""
    memory, shared = source.machine.memory, source.machine.inputs.survey.shared_count
    private = [each for each in memory.objects.values() if each.number >= shared]
    for each in private:
        is_own = isinstance(each.site, ir.Alloca) and each.site.function is source.function
        is_marked = is_own and any(getattr(user, "intrinsic", None) for user in each.site.users)  # type: ignore[union-attr]
        is_live = each.kind is Storage.HEAP and memory.lives[each.number, 0] == Life.WRITABLE
        if not (is_live or (is_own and not is_marked)) or not each.capacity:
            return []
    return private if len(private) <= _MOST_OBJECTS else []


def _layout(
    memory: Memory, movable: list[MemoryObject], numbers: list[int], top: int, random: Random
) -> dict[int, int]:
    """How far each object moves."""
    taken = {
        each.number: range(each.address, each.address + int(memory.sizes[each.number, 0]))
        for each in memory.objects.values()
    }
    for each in random.sample(movable, len(movable)):
        del taken[each.number]
        alignment, size = each.address & -each.address, each.capacity
        neighbour = random.choice([*taken.values()] or [range(1, 1)])
        gap = random.choice([0, 0, 0, random.choice(numbers), random.randrange(64)])
        anywhere = random.randrange(top) >> random.choice([0, 0, 17, 32])
        start = random.choice(
            [
                *(neighbour.stop + gap + alignment - 1, neighbour.start - gap - size) * 2,
                neighbour.start + random.choice(numbers),
                random.choice(numbers),
                random.choice([alignment, top // 2, top // 2 - size, top - size - 1]),
                anywhere,
                anywhere & -(1 << random.randrange(24)),
            ]
        )
        start = start % top & -alignment
        place = range(start, start + size)
        is_free = all(place.stop <= other.start or other.stop <= start for other in taken.values())
        taken[each.number] = place if is_free and 0 < start < top - size else range(each.address, each.address + size)
    return {each.number: (taken[each.number].start - each.address) % top for each in movable}


def _number(run: Run) -> Array:
    """Its result, if that is one integer which every lane surely returns; else None."""
    result = run.result
    if not isinstance(run.function.return_type, ir.IntType) or not isinstance(result, Lanes) or not every(run.defined):
        return None
    is_open = any(part is not None and some(part != 0) for part in (result.poison, result.loose))
    return None if is_open or some(result.bits != result.bits.flat[0]) else result.bits.flat[0]


def settled_result(source: Run, target: Run) -> str | None:
    """For runs of one lane: how the source ends under every layout, if the target returns another number."""
    m = source.machine
    if (theirs := _number(target)) is None or not (movable := _movable(source)):
        return None
    constants = [each.signed for each in m.inputs.survey.constants if isinstance(each, ir.ConstantInt)]
    numbers, random = [0, *constants, *(-each for each in constants)], Random(0)
    shifts = np.zeros((m.memory.next_number, LAYOUTS), U64)
    for lane in range(1, LAYOUTS):
        for number, shift in _layout(m.memory, movable, numbers, 1 << m.layout.width(ir.PTR), random).items():
            shifts[number, lane] = shift

    def place(other: Machine) -> None:
        other.memory.shifts = shifts

    inputs = m.inputs.take(np.zeros(LAYOUTS, np.intp))
    try:
        placed = execute(source.function, inputs, fuel=source.course.fuel_given, prepare=place)
    except TooLarge:
        return None
    mine = _number(placed) if placed.machine.memory.next_number == m.memory.next_number else None
    return None if mine is None or mine == theirs else placed.describe()
