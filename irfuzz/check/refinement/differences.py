"""Where a target's run fails to refine the source's: ending, effects, result and memory, lane by lane."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement import sequences
from irfuzz.check.refinement.sequences import Sequence
from irfuzz.interpret import Ending, Run
from irfuzz.interpret.calls.pledges import changed_abi
from irfuzz.interpret.memory.races import Stores
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.picking import Picked, used_again
from irfuzz.interpret.state.arena import Life, Memory
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.effects import Event, Order, Sight, Window, window
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.places import Place
from irfuzz.interpret.state.progress import Taint
from irfuzz.interpret.state.symbols import Symbols
from irfuzz.interpret.trace import show_value
from irfuzz.interpret.values import cells, ieee
from irfuzz.interpret.values.addresses import NO_READS, NO_WRITES, NUMBER, PRIVATE, WILD
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    YES,
    Array,
    Bounded,
    Datum,
    Lanes,
    Unsupported,
    by_lane,
    either,
    leaves,
    loose_lanes,
    possible_bits,
    some,
    zeros_for,
)

_FOLLOWED_POINTERS = 8
_NO_VALUE = cells.POISON | cells.LOOSE


def _unless(mask: Array, excuse: Array) -> Array:
    return mask if excuse is None else mask > excuse


def value_differences(source: Lanes, target: Lanes, strict: bool = False) -> Iterator[tuple[Symptom, Array]]:
    """With `strict`, neither poison nor unspecified bits excuse other bits."""
    if target.poison is not None:
        yield Symptom.POISON, _unless(target.poison, source.poison)
    if source.origin is not None:
        yield Symptom.VALUE, _unless(_pointers_differ(source, target), either(source.poison, target.poison))
    elif strict:
        yield Symptom.VALUE, source.bits != target.bits
    elif source.loose is None:
        yield Symptom.VALUE, _unless(source.bits != target.bits, source.poison)
    else:
        yield Symptom.VALUE, _unless((source.bits ^ target.bits) & ~source.loose != 0, source.poison)
    if isinstance(source, Bounded):
        yield Symptom.VALUE, _unless((target.bits < source.low) | (target.bits > source.high), source.poison)
    if target.loose is not None and not source.undef:
        yield Symptom.UNDEF, _unless(target.loose != 0, source.poison)


def _are_nans(type: ir.Type, source: Lanes, target: Lanes) -> Array:
    if type not in ieee.ARITHMETIC_TYPES:
        return NO
    f = ieee.format_of(type)
    return _unless(f.is_nan(source.bits) & f.is_nan(target.bits), target.poison)


def _pointers_differ(source: Lanes, target: Lanes) -> Array:
    """A private pointer is known only by what it points to, which is compared elsewhere."""
    mine, theirs = source.origin & NUMBER, target.origin & NUMBER
    other_object = (mine != theirs) & (mine != 0) & (theirs != 0) & ((source.origin | target.origin) & WILD == 0)
    other_object |= target.origin & ~source.origin & (NO_READS | NO_WRITES) != 0
    differs = np.where(pointers.is_private(source), target.bits == 0, (source.bits != target.bits) | other_object)
    return differs if source.loose is None else differs & (source.loose == 0)


def cell_differences(source: Array, target: Array) -> Array:
    changed = source != target
    if some(changed):
        rows = np.flatnonzero(possible_bits(changed, 1))
        changed[rows] = _unexcused(source[rows], target[rows])
    return changed


def _unexcused(source: Array, target: Array) -> Array:
    excused = (source >> cells.LOOSE_SHIFT | (source & cells.PRIVATE_POINTER != 0) * U64(cells.DATA)) & cells.DATA
    wrong = (source ^ target) & cells.DATA & ~excused != 0
    wrong |= (target & cells.POISON != 0) & (source & cells.DRAWN == 0)
    wrong |= (target & cells.LOOSE != 0) & (source & (cells.UNDEF | cells.DRAWN) == 0)
    wrong &= source & (cells.DRAWN | cells.WHOLE) != cells.DRAWN  # the parts of a larger store may each be undef
    # LLVM leaves memory as it was, poison or not, where the source would copy in uninitialised bytes.
    return wrong & (source & cells.POISON == 0) & (source & cells.UNINITIALISED != cells.UNINITIALISED)


def _window_difference(memory: Memory, source: Window, target: Window | None, lanes: Array, detail: str) -> Difference:
    common = 0 if target is None else min(len(source.cells), len(target.cells))
    wrong = zeros_for(source.valid.shape, bool, source.cells, target and target.cells)
    wrong[:] = source.valid
    if target is not None:
        wrong[:common] &= ~target.valid[:common] | cell_differences(source.cells[:common], target.cells[:common])
    for spared in source.spared if some(wrong) else ():
        assert source.place is not None
        wrong &= ~spared(memory, source.place)
    in_poison = NO
    if target is not None and some(wrong):
        in_poison = by_lane(wrong[:common] & target.valid[:common] & (target.cells[:common] & _NO_VALUE != 0))
    return Difference(lanes & by_lane(wrong), Symptom.MEMORY, detail, in_poison)


def _is_float_access(event: Event) -> bool | None:
    inst = event.instruction
    type = inst.type if isinstance(inst, ir.Load) else inst.value.type if isinstance(inst, ir.Store) else None
    return None if type is None else isinstance(type.scalar, ir.FloatType)


def _describe_abi(what: str, source: str, target: str) -> str:
    return f"{what} has {source or 'no ABI attribute'} in the source, and {target or 'none'} in the target"


def _show_cell(cell: int) -> str:
    return "poison" if cell & cells.POISON else "undef" if cell & cells.LOOSE else f"{cell & cells.DATA:#04x}"


def is_newly_speculatable(source: ir.Function, target: ir.Function) -> bool:
    """Then it may be called on any input, so the source's UB is no excuse."""
    return "speculatable" in target.attributes and "speculatable" not in source.attributes


class Comparison:
    def __init__(self, source: Run, target: Run, strict: bool = False) -> None:
        self.source, self.target, self.strict = source, target, strict
        self.mine, self.theirs = source.machine, target.machine

    def differences(self) -> Iterator[Difference]:
        """The most telling first. The caller leaves out lanes where the source has UB or either run was cut short."""
        source, target = self.source, self.target
        same_ending = not some(source.ending != target.ending)
        if not same_ending:
            on_poison = reduce(
                either, [each.lanes for each in self.theirs.violations if each.taint is Taint.POISON], NO
            )
            yield Difference(target.ending == Ending.UB.value, Symptom.UB, target.fault, on_poison)
        if is_newly_speculatable(source.function, target.function):
            yield Difference(self._unspeculatable(), Symptom.UB, "it is speculatable, and has UB or an effect")
        if abis := changed_abi(source.function, target.function):
            yield Difference(~NO, Symptom.CALLS, _describe_abi("the function", *abis))
        if self.mine.has_effects or self.theirs.has_effects:
            yield from self._effects()
        if not same_ending:
            phrase = "the source {}, and the target {}".format
            detail = lambda lane: phrase(source.describe(lane), target.describe(lane))  # noqa: E731
            yield Difference(source.ending != target.ending, Symptom.ENDING, detail)
        if source.result is not None and target.result is not None:
            yield from self._values(source.function.return_type, source.result, target.result, source.returned, "")
            if isinstance(self.mine.choices, Picked) and self.mine.choices.holds_picks:  # a second use must agree too
                mine, theirs = (used_again(run.result, run.returned) for run in (source, target))
                yield from self._values(source.function.return_type, mine, theirs, source.returned, "")
        if self.mine.has_memory or self.theirs.has_memory:
            finished = source.ending <= Ending.UNWOUND.value
            for found in self._memory():
                yield found._replace(lanes=found.lanes & finished)
        for kind in sorted({**self.mine.states, **self.theirs.states}, key=lambda kind: kind is Stores):
            if issubclass(kind, Visible):
                for found in self.mine.state(kind).differences(self.theirs.state(kind)):
                    counts = kind.at_any_ending | (source.ending <= Ending.UNWOUND.value)
                    yield found._replace(lanes=found.lanes & counts)

    def _unspeculatable(self) -> Array:
        m, found = self.theirs, self.target.ending != Ending.RETURNED.value
        if m.has_effects:
            found = found | (m.effects.count != 0)
        if m.has_memory and not m.inputs.survey.symbols:
            found = found | by_lane(m.memory.arena[: m.memory.input_rows] != m.inputs.image)
        return found

    def _values(self, type: ir.Type, mine: Datum, theirs: Datum, lanes: Array, what: str) -> Iterator[Difference]:
        def detail(lane: int) -> str:
            shown = show_value(self.mine, type, mine, lane), show_value(self.theirs, type, theirs, lane)
            return f"{what or 'the result'} is {shown[0]} in the source and {shown[1]} in the target"

        for (leaf, a), (_, b) in zip(leaves(type, mine), leaves(type, theirs), strict=True):
            for symptom, where in value_differences(a, b, self.strict):
                if symptom is Symptom.VALUE and a.origin is not None:
                    where = self._by_provenance(a, b, where)
                if some(where):
                    named = Symptom.CALLS if what and symptom is Symptom.VALUE else symptom
                    hit, nans = by_lane(where) & lanes, by_lane(where & _are_nans(leaf.scalar, a, b))
                    yield Difference(hit, named, detail, hit & (symptom is Symptom.POISON), nans)
            if not what and a.origin is not None and a.bits.ndim < 2:
                yield self._pointee(a, b, lanes, "the result")

    def _is_global(self, origins: Array) -> Array:
        """LLVM puts a symbol in the place of any pointer that equals it."""
        return np.isin(origins & NUMBER, [number for number, _ in self.mine.inputs.survey.shared.values()])

    def _may_not_lose_provenance(self) -> Array:
        """LLVM copies pointers as numbers wherever a source has mixed the two, or has copied blocks."""
        return ~self.mine.memory.punned & self.mine.inputs.survey.source_keeps_pointers_apart

    def _by_provenance(self, mine: Lanes, theirs: Lanes, differs: Array) -> Array:
        if self.mine.inputs.is_symbolic or not some(moved := (mine.origin ^ theirs.origin) & NUMBER != 0):
            return differs
        is_equal = moved & (mine.bits == theirs.bits) & (mine.bits != 0) & (mine.origin & (WILD | PRIVATE) == 0)
        is_equal = _unless(is_equal, either(mine.poison, loose_lanes(mine)))
        lost = is_equal & (theirs.origin == 0) & self._may_not_lose_provenance()
        excused = is_equal & self._is_global(theirs.origin)
        if self.mine.inputs.survey.casts_pointers:  # a cast back finds no object for a pointer that is far from its own
            is_far = (self.theirs.memory.from_address(theirs).origin ^ mine.origin) & NUMBER != 0
            excused = excused | is_equal & is_far & (theirs.origin & NUMBER == 0)
        return (differs | lost) & ~excused

    def _pointee(self, mine: Lanes, theirs: Lanes, lanes: Array, what: str) -> Difference:
        if not some(private := lanes & pointers.is_private(mine)):
            return Difference(NO, Symptom.MEMORY, "")
        a, b = window(self.mine.memory, mine), window(self.theirs.memory, theirs)
        return _window_difference(self.mine.memory, a, b, private, f"{what} points to other contents in the target")

    def _effects(self) -> Iterator[Difference]:
        mine, theirs = self.mine.effects, self.theirs.effects
        found = [each for each in self._sequences(sequences.whole(mine), sequences.whole(theirs)) if some(each.lanes)]
        unlike = reduce(either, [each.lanes for each in found], NO)
        blocks = mine.volatile_blocks | theirs.volatile_blocks
        if found and (some(blocks) or any(map(sequences.is_monotonic, mine.events + theirs.events))):
            (fixed, loose), (their_fixed, their_loose) = (sequences.parted(each, blocks) for each in (mine, theirs))
            others = [each.lanes for each in self._sequences(fixed, their_fixed)]
            still = reduce(either, others, sequences.unmatched(loose, their_loose))
            found = [each._replace(lanes=each.lanes & still) for each in found]
        if found and sum(Order.ATOMIC in each.order for each in mine.events) > 1:
            still = self._unless_merged()
            found = [each._replace(lanes=each.lanes & still) for each in found]
        yield from found
        if some(blocks):
            changed = sequences.volatile_lanes(mine) != sequences.volatile_lanes(theirs)
            yield Difference(blocks & changed, Symptom.CALLS, "a block operation is volatile on one side only")
        if some(marked := mine.side_effects != 0):
            yield Difference(marked & (theirs.side_effects == 0), Symptom.CALLS, "the target lacks llvm.sideeffect")
        if mine.sights and theirs.sights:
            yield from (
                each._replace(lanes=each.lanes & ~unlike) for each in self._releases(mine.sights, theirs.sights)
            )

    def _unless_merged(self) -> Array:
        """The lanes on which the target's effects are not the source's with some atomic accesses merged."""
        if not some(fewer := self.theirs.effects.count < self.mine.effects.count):
            return ~NO
        if self.mine.inputs.is_symbolic:
            raise Unsupported("atomic accesses may have been merged")
        (mine, my_writes), (theirs, their_writes) = (sequences.merged(m.effects) for m in (self.mine, self.theirs))
        others = [each.lanes for each in self._sequences(mine, theirs)]
        return reduce(either, others, ~fewer | sequences.invented(my_writes, their_writes))

    def _sequences(self, mine: Sequence, theirs: Sequence) -> Iterator[Difference]:
        for event, other, lanes in mine.at_same_positions(theirs):
            yield from self._event(event, other, lanes)
        yield Difference(mine.count != theirs.count, Symptom.CALLS, self._describe_surplus)
        yield Difference(mine.fences & ~theirs.fences != 0, Symptom.CALLS, "a fence is lost or weakened")

    def _releases(self, mine: list[Sight], theirs: list[Sight]) -> Iterator[Difference]:
        """Another thread cannot rely on a byte that the source changes before it acquires, calls or ends."""
        later = self.mine.memory.arena[: self.mine.memory.input_rows]
        for sight in reversed(mine):
            if not sight.release:
                later = np.where(sight.mask, sight.image, later)
                continue
            found, wrong = None, sight.mask
            for other in theirs:
                if other.release and some(lanes := sight.mask & other.mask & (sight.position == other.position)):
                    differing = self._seen(sight, other, " at a release", (sight.image == later) & lanes)
                    found, wrong = differing if some(differing.lanes) else found, wrong & (differing.lanes | ~lanes)
            if found is not None:
                yield found._replace(lanes=found.lanes & wrong)

    def _seen(self, mine: Sight, theirs: Sight, when: str, counted: Array) -> Difference:
        a, b = mine.image, theirs.image
        if a is b or not some(self._inputs(a, b, counted, when).lanes):
            return Difference(NO, Symptom.MEMORY, "")
        memory, exposed = self.mine.memory, self.mine.inputs.exposed
        for spared in mine.spared:
            counted = counted & ~spared(memory, Place(slice(0, memory.input_rows), YES))
        return self._inputs(a, b, counted if exposed is None else counted & exposed, when)

    def _describe_surplus(self, lane: int) -> str:
        mine, theirs = ([e.name for e in m.effects.events if e.mask[lane]] for m in (self.mine, self.theirs))
        if len(mine) > len(theirs):
            return f"the target lacks {mine[len(theirs)]}"
        return f"the target adds {theirs[len(mine)]}"

    def _event(self, mine: Event, theirs: Event, lanes: Array) -> Iterator[Difference]:
        if mine.name != theirs.name or [t.text for t, _ in mine.values] != [t.text for t, _ in theirs.values]:
            yield Difference(lanes, Symptom.CALLS, f"the source makes {mine.name} where the target makes {theirs.name}")
            return
        if mine.abi != theirs.abi:
            yield Difference(lanes, Symptom.CALLS, _describe_abi(mine.name, mine.abi, theirs.abi))
        if Order.VOLATILE in mine.order and {_is_float_access(mine), _is_float_access(theirs)} == {True, False}:
            shared = lanes & ~pointers.is_private(mine.values[0][1])  # LLVM gives a stack slot's accesses its type
            yield Difference(shared, Symptom.CALLS, f"{mine.name} changes between integer and floating point")
        if lost := Order(mine.order & ~theirs.order):
            yield Difference(lanes, Symptom.CALLS, f"{mine.name} loses its order ({str(lost.name).lower()})")
        yield Difference(lanes & (mine.fences & ~theirs.fences != 0), Symptom.CALLS, "a fence is lost or weakened")
        for index, ((type, a), (_, b)) in enumerate(zip(mine.values, theirs.values, strict=True), 1):
            yield from self._values(type, a, b, lanes, f"operand {index} of {mine.name}")
        for what, seen in mine.windows.items():
            detail = f"{what} differs at {mine.name}"
            yield _window_difference(self.mine.memory, seen, theirs.windows.get(what), lanes, detail)
        if mine.visible is not None and theirs.visible is not None:
            yield self._seen(mine.visible, theirs.visible, f" at {mine.name}", lanes)

    def _inputs(self, mine: Array, theirs: Array, counted: Array, when: str) -> Difference:
        wrong = cell_differences(mine, theirs)
        wrong = wrong if counted is None else wrong & counted
        if not some(wrong):
            return Difference(NO, Symptom.MEMORY, "")
        rows = np.flatnonzero(possible_bits(wrong, 1))  # the detail keeps no more than these alive
        mine, theirs, wrong = mine[rows], theirs[rows], wrong[rows]

        def detail(lane: int) -> str:
            row = int(rows[at := wrong[:, lane].argmax()])
            given = next(each for each in self.mine.inputs.objects if row < each.row + each.capacity)
            shown = _show_cell(int(mine[at, lane])), _show_cell(int(theirs[at, lane]))
            return (
                f"byte {row - given.row} of {given.name} is {shown[0]} in the source and {shown[1]} in the target{when}"
            )

        return Difference(by_lane(wrong), Symptom.MEMORY, detail, by_lane(wrong & (theirs & _NO_VALUE != 0)))

    def _memory(self) -> Iterator[Difference]:
        inputs = self.mine.inputs
        if inputs.objects and any(m.has_memory and m.memory.version for m in (self.mine, self.theirs)):
            mine, theirs = self.mine.memory, self.theirs.memory
            numbers = [each.number for each in inputs.objects]
            freed = (theirs.lives[numbers] == Life.FREED.value) > (mine.lives[numbers] == Life.FREED.value)
            yield Difference(by_lane(freed), Symptom.MEMORY, "the target frees memory that the source keeps")
            a, b = mine.arena[: mine.input_rows], theirs.arena[: mine.input_rows]
            yield self._inputs(a, b, None, "")
            if inputs.survey.moves_pointers:
                yield from self._stored_pointers(a, b)
                yield self._stored_provenance(a, b)
        yield from self._internal_globals()

    def _stored_pointers(self, mine: Array, theirs: Array) -> Iterator[Difference]:
        layout = self.mine.layout
        size, end = layout.store_size(ir.PTR), 0
        private_rows = np.flatnonzero(possible_bits(mine, 1) & cells.PRIVATE_POINTER)
        for row in private_rows[: size * _FOLLOWED_POINTERS].tolist():
            if row >= end and (end := row + size) <= len(mine):
                a, b = (cells.decode(layout, ir.PTR, side[row:end], False) for side in (mine, theirs))
                # One that was copied as an integer still has its address. Its provenance is judged apart.
                b.origin = np.where(b.origin == 0, self.theirs.memory.from_address(b).origin, b.origin)
                yield self._pointee(a, b, ~NO, "a stored pointer")

    def _stored_provenance(self, mine: Array, theirs: Array) -> Difference:
        rows = np.flatnonzero(possible_bits(mine != theirs, 1))
        a, b = mine[rows] >> cells.ORIGIN_SHIFT, theirs[rows] >> cells.ORIGIN_SHIFT
        counts = (a & NUMBER != 0) & (a & (WILD | PRIVATE) == 0) & (mine[rows] & (cells.POISON | cells.LOOSE) == 0)
        lost = b & ~a & (NO_READS | NO_WRITES) != 0
        if some(counts) and not self.mine.inputs.is_symbolic:
            # A cast exposes its pointer, so whoever loads that number as a pointer gets the provenance back.
            if not self.mine.inputs.survey.casts_pointers:
                lost |= (b == 0) & self._may_not_lose_provenance()
            lost |= ((a ^ b) & NUMBER != 0) & (b != 0) & (b & WILD == 0) & ~self._is_global(b)
        return Difference(by_lane(counts & lost), Symptom.MEMORY, "a stored pointer loses its provenance")

    def _internal_globals(self) -> Iterator[Difference]:
        """A later call can tell what they hold, unless the target has stopped reading them."""
        for name, symbols in self.mine.inputs.survey.symbols.items():
            kept = self.theirs.module.symbols.get(name)
            if name not in self.mine.inputs.survey.shared or not _is_mutable_internal(symbols[0]):
                continue
            if name in self.mine.module.symbols and kept and _is_mutable_internal(kept) and _may_be_read(kept):
                a, b = (_contents(m, name) for m in (self.mine, self.theirs))
                if a.shape == b.shape:
                    yield Difference(by_lane(cell_differences(a, b)), Symptom.MEMORY, f"@{name} holds something else")


def _is_mutable_internal(symbol: ir.GlobalValue | None) -> bool:
    return isinstance(symbol, ir.GlobalVariable) and symbol.is_local and not symbol.is_constant


def _may_be_read(pointer: ir.Value) -> bool:
    return any(
        _may_be_read(user)
        if isinstance(user, ir.GetElementPtr | ir.ConstantExpr)
        else isinstance(user, ir.Load) and user.is_used
        for user in pointer.users
    )


def _contents(m: Machine, name: str) -> Array:
    target = m.state(Symbols).object_of(m.module.symbols[name], Values(m))
    return m.memory.arena[target.row : target.row + target.capacity]
