"""Results that follow from addresses whatever they are, such as that two objects do not overlap.

A source's run leaves the addresses of its stack and heap objects open, and so cannot see that. Here it is run under
many layouts, chosen to reach every outcome: side by side, at the ends of memory, more aligned, at each constant, and in
one place if their lifetimes allow. A target's run has one layout, and may count on it, so it is given the others too.
"""

from __future__ import annotations

import weakref
from collections.abc import Callable
from functools import partial, reduce
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Run, execute
from irfuzz.interpret.memory.slots import starts_lifetime
from irfuzz.interpret.run import execute_target
from irfuzz.interpret.state.arena import Life, Memory, MemoryObject, Storage
from irfuzz.interpret.state.difference import Symptom
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Known, Observer
from irfuzz.interpret.values.lanes import NO, U64, Array, Lanes, Mask, TooLarge, either, some

LAYOUTS = 512
_MOST_OBJECTS = 4


def _has_lifetime(each: MemoryObject) -> bool:
    return isinstance(each.site, ir.Alloca) and any(map(starts_lifetime, each.site.users))


def _movable(run: Run) -> list[MemoryObject]:
    """The private objects, if there are few, and they stay to the end or have lifetime markers."""
    memory, shared = run.machine.memory, run.machine.inputs.survey.shared_count
    private = [each for each in memory.objects.values() if each.number >= shared]
    for each in private:
        is_own = isinstance(each.site, ir.Alloca) and each.site.function is run.function
        is_live = each.kind is Storage.HEAP and memory.lives[each.number, 0] == Life.WRITABLE
        if not (is_live or is_own) or not each.capacity:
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
    sharing = {each.number for each in movable if _has_lifetime(each)} if random.random() < 0.3 else set()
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
                *[neighbour.start] * len(sharing),
                random.choice(numbers),
                random.choice([alignment, top // 2, top // 2 - size, top - size - 1]),
                anywhere,
                anywhere & -(1 << random.randrange(24)),
            ]
        )
        start = start % top & -alignment
        place = range(start, start + size)
        rivals = [other for number, other in taken.items() if not {number, each.number} <= sharing]
        is_free = all(place.stop <= other.start or other.stop <= start for other in rivals)
        taken[each.number] = place if is_free and 0 < start < top - size else range(each.address, each.address + size)
    return {each.number: (taken[each.number].start - each.address) % top for each in movable}


class _Clashes(Observer):
    """Finds the lanes whose layout puts two live objects in one place, and so is none."""

    def __init__(self, m: Machine) -> None:
        self.machine = weakref.proxy(m)
        self.lanes: Array = NO

    def step(self, inst: ir.Instruction, values: Known) -> None:
        if not starts_lifetime(inst):
            return
        memory = self.machine.memory
        marked = [each for each in memory.objects.values() if _has_lifetime(each) and each.number < len(memory.shifts)]
        for a, b in combinations(marked, 2):
            distance = memory.shifts[b.number] + U64(b.address) - memory.shifts[a.number] - U64(a.address)
            mask = self.machine.widths[ir.PTR].mask
            overlap = (distance & mask < a.capacity) | (-distance & mask < b.capacity)
            self.lanes = self.lanes | overlap & (memory.lives[[a.number, b.number]] == Life.WRITABLE.value).all(0)


class _Placed(NamedTuple):
    """A run with a layout on each of the `possible` lanes."""

    run: Run
    possible: Mask

    @property
    def numbers(self) -> Array:
        """The result on each lane, if it is one sure integer; else None."""
        result = self.run.value
        if not isinstance(self.run.function.return_type, ir.IntType) or not isinstance(result, Lanes):
            return None
        lanes = self.possible & self.run.returned
        is_open = any(part is not None and some(lanes & (part != 0)) for part in (result.poison, result.loose))
        return None if is_open else result.bits


def _placed(first: Run, again: Callable[..., Run]) -> _Placed | None:
    """`again` repeats a run of one lane on many."""
    m = first.machine
    if not (movable := _movable(first)):
        return None
    constants = [each.signed for each in m.inputs.survey.constants if isinstance(each, ir.ConstantInt)]
    numbers, random = [0, *constants, *(-each for each in constants)], Random(0)
    shifts = np.zeros((m.memory.next_number, LAYOUTS), U64)
    for lane in range(1, LAYOUTS):
        for number, shift in _layout(m.memory, movable, numbers, 1 << m.layout.width(ir.PTR), random).items():
            shifts[number, lane] = shift

    def watch(other: Machine) -> Observer:
        other.memory.shifts = shifts
        return _Clashes(other)

    run = again(watcher=watch)
    clashes = run.machine.observer
    assert isinstance(clashes, _Clashes)
    is_alike = run.machine.memory.next_number == m.memory.next_number
    return _Placed(run, run.machine.inputs.everywhere & ~clashes.lanes) if is_alike else None


def _can_be_moved(target: Run) -> bool:
    """Only comparisons and casts to numbers are shown a layout, so it must not make pointers of numbers."""
    survey = target.machine.inputs.survey
    if not (target.machine.has_memory and target.machine.memory.showed_address):
        return False
    callees = [each for each in ir.reachable_symbols([target.function]) if isinstance(each, ir.Function)]
    return not (survey.loads_pointers or survey.moves_pointers or survey.promises) and not any(
        inst.opcode == "inttoptr" or (isinstance(inst, ir.Call) and isinstance(inst.type, ir.PointerType))
        for each in callees
        for inst in each.instructions()
    )


def may_depend_on_layout(target: Run) -> bool:
    return _can_be_moved(target) and bool(_movable(target))


def difference(source: Run, target: Run) -> tuple[Symptom, str] | None:
    """For runs of one lane: a way in which the target ends under some layout, and the source under none."""
    m, fuel = source.machine, source.course.fuel_given
    many = partial(execute, source.function, m.inputs.take(np.zeros(LAYOUTS, np.intp)), fuel=fuel)
    try:
        is_open = m.has_memory and m.memory.hid_layout
        mine = _placed(source, many) if is_open else _Placed(many(), np.ones(LAYOUTS, bool))
        if mine is None or some(mine.possible & ~mine.run.defined):
            return None
        again = partial(execute_target, target.function, mine.run, None)
        theirs = _placed(target, again) if _can_be_moved(target) else None
    except TooLarge:
        return None
    run, lanes = theirs = theirs or _Placed(target, np.ones(1, bool))
    if run.machine.doubtful is not None:
        lanes = lanes & ~run.machine.doubtful
    reached = [each.lanes for each in run.machine.violations if isinstance(each.instruction, ir.Unreachable)]
    if some(wrong := lanes & reduce(either, reached, NO)):
        symptom = Symptom.UB
    elif (
        (allowed := mine.numbers) is None
        or (got := theirs.numbers) is None
        or some(allowed[mine.possible] != allowed[0])
    ):
        return None
    elif some(wrong := lanes & run.returned & (got != allowed[0])):
        symptom = Symptom.VALUE
    else:
        return None
    lane, ending = int(wrong.argmax()), mine.run.describe() if symptom is Symptom.VALUE else "is defined"
    when = " under one of them" * (lane > 0)
    return symptom, f"the source {ending} under each of {LAYOUTS} layouts, and the target {run.describe(lane)}{when}"
