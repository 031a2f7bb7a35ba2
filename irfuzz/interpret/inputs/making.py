"""Everything that a run is given, one input a lane: arguments, memory, and a seed for all other choices."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs import objects, samples
from irfuzz.interpret.inputs.arguments import MAX_ARGUMENT_OBJECTS, ArgumentDrawer, census
from irfuzz.interpret.inputs.coincidences import with_coincidences, with_symbols_in_memory
from irfuzz.interpret.inputs.footprint import MAX_HELD_WORDS, check_arguments, check_held, footprint
from irfuzz.interpret.inputs.history import EARLIER_CALL
from irfuzz.interpret.inputs.objects import DEFAULT_CAPACITY, POOL, InputObject, Slot
from irfuzz.interpret.inputs.replies import Replies
from irfuzz.interpret.inputs.samples import Sampling
from irfuzz.interpret.inputs.survey import Survey
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.addresses import NUMBER, address_map
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    WORD,
    Array,
    Datum,
    Lanes,
    Mask,
    Unsupported,
    map_leaves,
    merge,
)

MAX_INPUT_BYTES = 1 << 22
_INPUT_CELLS = 1 << 20
_NULL = Lanes(WORD.zero, origin=WORD.zero)


@dataclass
class Inputs:
    """`image` holds the cells of all `objects`. `complete` is the number of inputs there are, if all are here."""

    function: ir.Function
    survey: Survey
    count: int
    args: list[Datum]
    objects: list[InputObject]
    image: Array
    seeds: Array
    everywhere: Mask
    plain: bool
    complete: int | None = None
    is_symbolic: bool = False  # the one lane holds solver terms, and stands for many
    replies: Replies = field(default_factory=dict)

    def take(self, lanes: Array) -> Inputs:
        """These lanes alone, in this order; one may be taken many times."""
        args = [
            map_leaves(arg.type, value, lambda _, leaf: leaf.spread(self.count).map(lambda part: part[..., lanes]))
            for arg, value in zip(self.function.args, self.args, strict=True)
        ]
        image = self.image.take(lanes, 1)  # indexing would give it in column order
        taken = [
            replace(o, size=o.size[lanes], writable=o.writable[lanes], cells=image[o.row : o.row + o.capacity])
            for o in self.objects
        ]
        everywhere = np.ones(len(lanes), bool)
        replies = {key: table[:, lanes] for key, table in self.replies.items()}
        parts = len(lanes), args, taken, image, self.seeds[lanes], everywhere, self.plain
        return Inputs(self.function, self.survey, *parts, replies=replies)

    def with_room(self, capacities: Mapping[str, int]) -> Inputs:
        """A copy in which objects have those capacities, if addresses allow. New bytes are zero, and not yet theirs."""
        room = self.survey.address_map.room if self.objects else 0
        sizes = [max(each.capacity, min(capacities.get(each.name, 0), room)) for each in self.objects]
        image, row, moved = np.zeros((sum(sizes), self.count), U64), 0, []
        for each, size in zip(self.objects, sizes, strict=True):
            image[row : row + each.capacity] = each.cells
            moved.append(replace(each, row=row, capacity=size, cells=image[row : row + size]))
            row += size
        return replace(self, objects=moved, image=image)

    @cached_property
    def at_start(self) -> Array:
        """The lanes on which globals still hold their initializers. Constructors would have changed them."""
        if self.plain or "llvm.global_ctors" in self.function.module.symbols:
            return NO
        return self.seeds % 4 == 1

    @cached_property
    def earlier_call(self) -> Array:
        """Which of the survey's earlier calls each lane makes, or -1."""
        turns = (self.seeds >> 12).astype(np.int64) % max(len(self.survey.earlier), 1)
        return np.where(self.seeds & EARLIER_CALL != 0, turns, -1)

    @cached_property
    def pool_pointer(self) -> Lanes:
        pool = next((each for each in self.objects if each.name == POOL), None)
        return _NULL if pool is None else _start_of(pool)

    @cached_property
    def _exclusive(self) -> list[Lanes]:
        return [value for arg, value in zip(self.function.args, self.args, strict=True) if "noalias" in arg.attributes]

    @cached_property
    def root(self) -> Lanes | None:
        """On each lane, one pointer that outside functions knew before the call: to a global, or an argument."""
        known = [value for value in self.args if isinstance(value, Lanes) and value.origin is not None]
        known = [value for value in known if value.bits.ndim < 2]
        known += [_start_of(each) for each in self.objects if each.name[0] == "@" or each.name == POOL]
        if not known:
            return None
        choice, root = (self.seeds >> 8) % len(known), _NULL
        for index, pointer in enumerate(known):
            root = merge(
                (choice == index) if pointer.poison is None else (choice == index) & ~pointer.poison, pointer, root
            )
        for pointer in self._exclusive:
            root = merge(root.origin == pointer.origin, _NULL, root)
        return Lanes(root.bits, origin=root.origin)

    @cached_property
    def exposed(self) -> Array:
        """Which bytes of the image an outside function may read: not those behind a noalias argument. None for all."""
        owners = np.repeat([each.number for each in self.objects], [each.capacity for each in self.objects])[:, None]
        hidden = [owners == pointer.origin & NUMBER for pointer in self._exclusive]
        return ~np.logical_or.reduce(hidden) if hidden else None


def _start_of(given: InputObject) -> Lanes:
    return Lanes(np.array(given.address, U64), origin=np.array(given.number, U64))


def _capacity_for(functions: Sequence[ir.Function]) -> int:
    layout, least = functions[0].module.layout, DEFAULT_CAPACITY
    for attributes in (arg.attributes for function in functions for arg in function.args if arg.attributes):
        for name, argument in attributes.items():
            if isinstance(argument, ir.Type) and name in ("byval", "sret"):
                least = max(least, cells.size_of(layout, argument, padded=True) + 64)
            elif name.startswith("dereferenceable"):
                least = max(least, int(str(argument)) + 64)
    return least


def _slots(
    survey: Survey, layout: ir.DataLayout, counts: tuple[int, int], capacity: int, whole: bool, plain: bool
) -> tuple[Slot, ...]:
    """`counts` are how many objects the arguments have, and how many there must be."""
    capacity = min(capacity, survey.address_map.room)
    wanted: list[tuple[str, str | None, int, bool, bool]] = [
        (f"obj{index}", None, capacity if index < counts[0] else min(capacity, DEFAULT_CAPACITY), False, False)
        for index in range(max(counts))
    ]
    for variable in survey.input_variables(whole):
        sized = ir.types.is_sized(variable.value_type)
        size = cells.size_of(layout, variable.value_type, padded=True) if sized else 0
        size = size if size or variable.initializer is not None else DEFAULT_CAPACITY
        wanted.append((variable.describe(), variable.name, size, True, variable.is_constant))
    if survey.needs_pool or (wanted and survey.loads_pointers):
        wanted.append((POOL, None, capacity, True, False))
    slots, row = [], 0
    for name, symbol, size, fixed, constant in wanted:
        number, alignment = survey.share(symbol)
        slots.append(Slot(name, number, survey.address_map.address(number, alignment), row, size, fixed, constant))
        if size > survey.address_map.room:
            raise Unsupported(f"{name} of {size} bytes, with pointers this narrow")
        row += size
    if survey.null_is_valid and not plain:
        survey.nowhere = survey.share()[0]
        slots.append(Slot("null", 0, 0, row, capacity, True, False))
    if row > MAX_INPUT_BYTES:
        raise Unsupported(f"{row} bytes of globals and arguments, past the limit of {MAX_INPUT_BYTES >> 20} MiB")
    return tuple(slots)


@lru_cache(64)
def _lane_basics(lanes: int, seed: int) -> tuple[Array, Mask, Array]:
    seeds = noise.mix(np.arange(lanes, dtype=U64), seed << 32 & 2**64 - 1) >> 32
    return seeds, np.ones(lanes, bool), np.zeros((0, lanes), U64)


def make_inputs(
    functions: Sequence[ir.Function],
    lanes: int = 256,
    seed: int = 0,
    *,
    plain: bool = False,
    exhaustive_up_to: int = 0,
    least_objects: int = 0,
    whole_program: bool = False,
    earlier: bool = False,
    low_globals: bool = False,
) -> Inputs:
    """Inputs for a source, or for a source and its target. Large globals and values make for fewer lanes than asked.

    With `plain`, for native runs, nothing is poison and outside functions always return and write nothing.
    If there are no more than `exhaustive_up_to` inputs in all, every one is there. With `earlier`, each
    begins with a call that may write the source's internal globals. With `low_globals`, objects lie in the
    first two gigabytes if any is a global, where a linked program can reach it.
    """
    function = functions[0]
    layout, survey = function.module.layout, Survey(functions, earlier)
    check_arguments(function)
    if low_globals and survey.input_variables(whole_program):
        survey.address_map = address_map(32)
    words = max(survey.footprints[each] for each in functions) + footprint({each.type for each in survey.constants})
    check_held(words, 1)
    most_lanes = MAX_HELD_WORDS // (words or 1)
    lanes = min(lanes, most_lanes)
    pointer_count, total = census(layout, function.signature.params, plain)
    slots: tuple[Slot, ...] = ()
    if pointer_count == 1 and survey.casts_pointers and survey.source_makes_pointers and not plain:
        least_objects = max(least_objects, 2)  # one that only a round trip through an integer can reach
    if pointer_count or survey.symbols or survey.needs_pool or survey.null_is_valid or least_objects:
        counts = min(pointer_count, MAX_ARGUMENT_OBJECTS), least_objects
        slots = _slots(survey, layout, counts, _capacity_for(functions), whole_program, plain or whole_program)
        survey.share_other_symbols()
    exhaustive = not slots and total <= min(exhaustive_up_to, most_lanes)
    if slots:
        lanes = min(lanes, max(_INPUT_CELLS // (slots[-1].row + slots[-1].capacity or 1), 1))
    elif exhaustive:
        lanes = max(total, lanes)
    sampling, (seeds, everywhere, image) = Sampling(lanes, seed, plain), _lane_basics(lanes, seed)
    constants = samples.Constants(survey.constants, seed)
    drawer = ArgumentDrawer(layout, sampling, constants, slots, exhaustive)
    args = [drawer.draw(arg, seeds) for arg in function.args]
    if pointer_count and not plain and (survey.sees_addresses or survey.given_symbols):
        args = with_coincidences(function, args, survey, slots, seeds)
    given: list[InputObject] = []
    if slots:
        must_write = any(not arg.attributes.keys().isdisjoint(("writable", "sret", "noalias")) for arg in function.args)
        image, given = objects.make_objects(sampling, layout, slots, survey.loads_pointers, not must_write)
        if seed and constants.integers:
            image, given = objects.with_numbers(sampling, layout, image, given, constants.integers)
        if survey.given_symbols and survey.loads_pointers and not plain:
            image = with_symbols_in_memory(layout, survey, image, slots, seeds)
            given = [replace(each, cells=image[each.row : each.row + each.capacity]) for each in given]
    complete = total if exhaustive and not survey.promises else None
    seeds = seeds | U64(EARLIER_CALL) if earlier else seeds
    return Inputs(function, survey, lanes, args, given, image, seeds, everywhere, plain, complete)
