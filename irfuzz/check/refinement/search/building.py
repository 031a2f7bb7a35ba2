"""Building an input's memory as a run needs it.

A byte is blank until something reads it, and then gets a value that suits the type of the read: a pointer leads to
another object, and a number is mostly small. Objects grow when the source steps past their ends.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.evidence import Edge
from irfuzz.check.refinement.search.trail import Trail
from irfuzz.interpret import Ending, Inputs, Lanes, Run, execute, make_inputs
from irfuzz.interpret.inputs import replies
from irfuzz.interpret.inputs.arguments import MAX_ARGUMENT_OBJECTS, census
from irfuzz.interpret.inputs.objects import InputObject
from irfuzz.interpret.inputs.promises import parameter_promise
from irfuzz.interpret.inputs.samples import Constants
from irfuzz.interpret.inputs.survey import Survey, holds_pointer
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Known
from irfuzz.interpret.state.places import Place
from irfuzz.interpret.values import cells, ieee, noise
from irfuzz.interpret.values.addresses import PRIVATE
from irfuzz.interpret.values.lanes import NO, U64, Array, Datum, by_lane, map_leaves, merge, some, widths_for

Drafts = Callable[[Array], Inputs]  # gives those of some lanes
BLANK = U64(1 << 23)  # in a cell of a draft, which never runs as it is
_CAPACITY, _LARGEST = 256, 1 << 16
_CELLS = 1 << 19
_LONGEST_COPY = 2048  # that all objects make room for
_MOST_SPARES = 8
_REGROWTHS = 4
_FEW_STALE = 6  # at most one for so many others that end well
_STALE = "the search had not finished making it"
_NEAR = np.array(64, U64)  # no shorter step makes an object grow
_LARGEST_OUTPUT, _OUTPUT_BYTES = 256, 2048
_SMALL = np.array([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 9, 12, 16, 17, 32, 33], U64)
_ROUND = np.array([0, 1, 1, 2, 0.5, 0.25, 3, 10, -1, -2.5, 100, 255])


def _is_tidy(seeds: Array) -> Array:
    """The lanes that keep to small numbers and good pointers."""
    return seeds >> 4 & 3 != 0


def _shares_objects(seeds: Array) -> Array:
    """The lanes on which neighbouring pointers are the start and end of one array."""
    return seeds >> 6 & 3 == 0


def can_grow(given: InputObject) -> bool:
    return not given.name.startswith("@")


class Builder:
    """Makes drafts, and turns them into inputs. All have the same objects, whose `capacities` only grow."""

    def __init__(self, functions: Sequence[ir.Function], sample: Inputs) -> None:
        survey = sample.survey
        self.functions, self.layout = functions, functions[0].module.layout
        self.random = np.random.default_rng(0)
        self.numbers = sorted({0, *Constants(survey.constants, 0).integers})
        self._words = np.array([number % (1 << 64) for number in self.numbers], U64)
        self.capacities: dict[str, int] = {}
        self.spent = 0  # instructions
        instructions = [inst for function in survey.source_functions for inst in function.instructions()]
        loads = sum(isinstance(inst, ir.Load) and holds_pointer(inst.type) for inst in instructions)
        self._own = min(census(self.layout, functions[0].signature.params, False)[0], MAX_ARGUMENT_OBJECTS)
        self._outputs = _outputs(self.layout, instructions, survey)
        self._spares = min(loads, _MOST_SPARES) * bool(self._own or survey.symbols or survey.needs_pool)
        self._children: dict[tuple[str, int], int] = {}
        self._allocators = [name for name, promise in survey.promises.items() if "noalias" in promise.result]
        calls = [inst for inst in instructions if isinstance(inst, ir.Call) and not inst.intrinsic]
        # A stack object seldom has room for a count.
        lends_stack = any(isinstance(arg, ir.Alloca) for call in calls for arg in call.args)
        self._manner = U64(replies.TAME | replies.COUNTING * (not lends_stack))
        blocks = [
            inst for inst in instructions if isinstance(inst, ir.Call) and inst.callee.name.startswith("llvm.mem")
        ]
        lengths = [ir.int_value(call.args[2]) or 0 for call in blocks]
        self._least = max([_CAPACITY, *(length + 64 for length in lengths if length <= _LONGEST_COPY)])
        self._largest = min(_LARGEST, survey.address_map.room)
        self._fixed_rows = sum(each.capacity for each in sample.objects if not can_grow(each))
        self._reach = max([0, *(number for number in self.numbers if number < _LARGEST)])

    @property
    def most_lanes(self) -> int:
        return max(_CELLS // max(self._fixed_rows + sum(self.capacities.values()), 1), 1)

    def drafts(self, lanes: int, seed: int) -> Inputs:
        made = make_inputs(self.functions, lanes, seed, least_objects=self._own + self._spares + bool(self._outputs[0]))
        made = made.take(np.arange(made.count))
        for each in filter(can_grow, made.objects):
            wanted = self._least + (each is replies.supply(made.objects) and self._outputs[1])
            self.capacities.setdefault(each.name, max(each.capacity, min(wanted, self._largest)))
        if not made.objects and not made.survey.promises:
            return made
        tidy, turn = _is_tidy(made.seeds), 0
        made.seeds |= (made.seeds >> 2 & 3 != 0) * self._manner | (made.seeds >> 20 & 3 == 0) * U64(replies.COUNTING)
        made.image[:] = self._background(made.image.shape)
        for arg in made.function.args:
            leaf = partial(self._argument, made, turn % MAX_ARGUMENT_OBJECTS)
            if "range" not in arg.attributes:
                value = made.args[arg.index]
                made.args[arg.index] = merge(tidy, map_leaves(arg.type, value, leaf), value)
            turn += census(self.layout, (arg.type,), False)[0]
        for name in self._allocators:
            made.replies[name] = replies.blank_table(made.count)
            made.replies[name][:, tidy] = min(self._reach + 2 * _CAPACITY, _LARGEST)
        for key, entries in self._outputs[0].items():
            made.replies[key] = np.where(made.seeds & replies.TAME != 0, entries[:, None], U64(replies.UNSET))
        return self.refitted(made.take(np.arange(min(made.count, self.most_lanes))))

    def _argument(self, made: Inputs, own: int, type: ir.Type, drawn: Lanes) -> Lanes:
        if drawn.bits.ndim == 2:
            return drawn
        if drawn.origin is None:
            return Lanes(np.where(self._one_in(8, made), drawn.bits, self.number(type, made, True).bits))
        shares, first, given = _shares_objects(made.seeds), made.objects[0], made.objects[own]
        within = first.address + np.minimum(own * _stride(made.seeds), _CAPACITY // 2)
        address = np.where(shares, within, given.address + self._one_in(8, made) * U64(64))
        return Lanes(address, origin=np.where(shares, U64(first.number), U64(given.number)))

    def _one_in(self, odds: int, inputs: Inputs) -> Array:
        return self.random.integers(0, odds, inputs.count) == 0

    def _background(self, shape: tuple[int, ...]) -> Array:
        return self.random.integers(0, 256, shape, np.uint8) | BLANK

    def refitted(self, drafts: Inputs) -> Inputs:
        """With every object whole, writable, and as large as is now wanted."""
        grown = drafts.with_room(self.capacities)
        for old, new in zip(drafts.objects, grown.objects, strict=True):
            if can_grow(new):
                new.size, new.writable = np.full(grown.count, new.capacity, U64), np.ones(grown.count, bool)
                new.cells[old.capacity :] = self._background(new.cells[old.capacity :].shape)
        return grown

    def number(self, type: ir.Type, inputs: Inputs, is_argument: bool = False) -> Lanes:
        w, count, random = widths_for(self.layout)[type], inputs.count, self.random
        draw, style = random.integers(0, 1 << 64, count, U64), random.random(count)
        if type in ieee.ARITHMETIC_TYPES:
            usual = ieee.format_of(type).encode(random.choice(_ROUND, count))
        else:
            named = self._words[random.integers(0, len(self.numbers), count)]
            usual = w.adopt(np.where(style < 0.15, named, _SMALL[random.integers(0, len(_SMALL), count)]))
            if w.width == 8 and not is_argument:  # more often data than a count
                usual = np.where(style < 0.6, np.where(style < 0.3, named, draw) & w.mask, usual)
        return Lanes(np.where(_is_tidy(inputs.seeds) | (style < 0.3), usual, noise.awkward_bits(w, draw)))

    def pointer(self, inputs: Inputs, row: int, may_be_null: bool) -> Lanes:
        """For the field at a row of the image."""
        holder = next(each for each in inputs.objects if row < each.row + each.capacity)
        offset, shares = row - holder.row, _shares_objects(inputs.seeds)
        own = self._child(inputs, holder.name, offset)
        common = inputs.objects[next(at for (name, _), at in self._children.items() if name == holder.name)]
        within = common.address + np.minimum(offset // 8 % 4 * _stride(inputs.seeds), _CAPACITY // 2)
        address = np.where(shares, within, own.address + self._one_in(4, inputs) * U64(64))
        valid = ~((self._one_in(16, inputs) | (~_is_tidy(inputs.seeds) & self._one_in(4, inputs))) & may_be_null)
        return Lanes(address * valid, origin=np.where(shares, U64(common.number), U64(own.number)) * valid)

    def _child(self, inputs: Inputs, holder: str, offset: int) -> InputObject:
        turn = self._own + len(self._children) % self._spares if self._spares else 0
        return inputs.objects[self._children.setdefault((holder, offset), turn)]

    def want(self, given: InputObject, offset: int) -> None:
        """An object that is larger than most may well be as large as the largest constant says."""
        size = self._reach + 4 * _CAPACITY if 4 * _CAPACITY < offset <= self._reach else offset + _CAPACITY
        if can_grow(given) and size <= self._largest - 64:
            self.capacities[given.name] = max(self.capacities[given.name], -(-size // 64) * 64)

    def run(self, drafts: Inputs, fuel: int, known: set[Edge]) -> tuple[Drafts, Run, Trail]:
        """Use up the drafts. Gives them with all filled in that the source reads, its run on them, and its trail.

        Stale lanes take a second run. They are skipped instead if they are few, and took no edge beyond the `known`
        ones and those of the other lanes.
        """
        for _ in range(_REGROWTHS):
            before = dict(self.capacities)
            inputs, blank = drafts, np.zeros((len(drafts.image) + 1, drafts.count), bool)
            np.bitwise_and(inputs.image, BLANK, out=blank[1:], casting="unsafe")
            inputs.image &= ~BLANK
            run = execute(self.functions[0], inputs, fuel=fuel, watcher=partial(_Filling, self, blank))
            filling = run.machine.observer
            assert isinstance(filling, _Filling)
            self.spent += cost(run)
            filled = partial(_drafts_of, inputs, blank[1:])
            if self.capacities == before:
                break
            drafts = self.refitted(filled(np.arange(min(inputs.count, self.most_lanes))))
        assert isinstance(filling, _Filling)
        self.spent += cost(run) * filling.has_filled
        if some(stale := filling.stale & (run.ending != Ending.OUT_OF_FUEL.value)):
            fresh = (run.ending < Ending.UB.value) > stale
            new = [lanes for edge, lanes in run.course.taken.items() if edge not in known]
            is_needed = any(some(lanes & stale) > some(lanes & fresh) for lanes in new)
            if is_needed or np.count_nonzero(stale) * _FEW_STALE > np.count_nonzero(fresh):
                run.machine.drop_bytes()
                return filled, execute(self.functions[0], inputs, fuel=fuel), filling
            run.ending[stale] = Ending.SKIPPED
            run.machine.doubts[_STALE] = None
        return filled, run, filling


def _drafts_of(inputs: Inputs, blank: Array, lanes: Array) -> Inputs:
    drafts = inputs.take(lanes)
    drafts.image |= blank[:, lanes] * BLANK
    return drafts


def cost(run: Run) -> int:
    """In instructions. An effect takes as long as many, the more so the more memory it may see."""
    m, trail = run.machine, run.machine.observer
    effects = len(m.effects.events) if m.has_effects else 0
    return (trail.steps if isinstance(trail, Trail) else 0) + (effects + 4) * (10 + int(m.inputs.image.size) // 16384)


def _stride(seeds: Array) -> Array:
    return np.array([0, 4, 8, 16, 24, 32, 48, 64], U64)[seeds >> 16 & 7]


def trim(drafts: Inputs, lane: int) -> None:
    """End each object of a lane with the last byte that was accessed."""
    for each in drafts.objects:
        if each.name.startswith("obj") and len(used := np.flatnonzero(each.cells[:, lane] & BLANK == 0)):
            each.size[lane] = used[-1] + 1


def joined(parts: Sequence[Inputs]) -> Inputs:
    """The lanes of all, which have the same objects."""

    def column(values: Sequence[Datum]) -> Datum:
        if isinstance(values[0], tuple):
            return tuple(map(column, zip(*values, strict=True)))
        poisons = [np.zeros(each.bits.shape, bool) if each.poison is None else each.poison for each in values]
        origin = None if values[0].origin is None else np.concatenate([each.origin for each in values], -1)
        return Lanes(np.concatenate([each.bits for each in values], -1), np.concatenate(poisons, -1), origin=origin)

    first, count = parts[0], sum(each.count for each in parts)
    image = np.concatenate([each.image for each in parts], 1)
    objects = [
        replace(
            same[0],
            size=np.concatenate([each.size for each in same]),
            writable=np.concatenate([each.writable for each in same]),
            cells=image[same[0].row : same[0].row + same[0].capacity],
        )
        for same in zip(*[each.objects for each in parts], strict=True)
    ]
    tables = {
        key: np.concatenate([each.replies.get(key, replies.blank_table(each.count)) for each in parts], 1)
        for key in dict.fromkeys(key for each in parts for key in each.replies)
    }
    args = [column(values) for values in zip(*[each.args for each in parts], strict=True)]
    seeds = np.concatenate([each.seeds for each in parts])
    everywhere = np.ones(count, bool)
    return Inputs(first.function, first.survey, count, args, objects, image, seeds, everywhere, False, replies=tables)


def _outputs(layout: ir.DataLayout, instructions: list[ir.Instruction], survey: Survey) -> tuple[dict[str, Array], int]:
    """Replies by which outside functions fill their `sret` arguments, what they initialize, and fresh stack objects.

    With them, how many bytes of the supply they take.
    """
    tables: dict[str, Array] = {}
    taken = 0
    for call in instructions:
        if isinstance(call, ir.Call) and (name := getattr(call.called_function, "name", "")) in survey.promises:
            for index, (arg, attributes) in enumerate(zip(call.args, call.param_attributes, strict=True)):
                type = attributes.get("sret")
                if type is None and isinstance(arg, ir.Alloca) and not any(map(_is_store, arg.users)):
                    type = arg.allocated_type
                size = min(cells.size_of(layout, type), _LARGEST_OUTPUT) if isinstance(type, ir.Type) else 0
                promised = parameter_promise(survey.promises[name].parameters[index]).initializes
                start, end = promised[0] if promised and not size else (0, size)
                size = min(end - start, _LARGEST_OUTPUT) * (0 <= start < _LARGEST)
                if size and (key := replies.output_key(name, index)) not in tables:
                    stride = -(-size // 16) * 16
                    starts = taken % _OUTPUT_BYTES + np.arange(replies.TURNS, dtype=U64) % 3 * stride
                    tables[key], taken = replies.output(start, starts, size), taken + 3 * stride
    return tables, min(taken, _OUTPUT_BYTES + 3 * _LARGEST_OUTPUT)


def _is_store(user: ir.User) -> bool:
    return isinstance(user, ir.Store)


class _Filling(Trail):
    """A lane is `stale` if it has filled in a byte that it may have copied, shown or read while that was blank."""

    def __init__(self, builder: Builder, blank: Array, m: Machine) -> None:
        super().__init__(m)
        self.builder, self.blank = builder, blank
        self.has_filled = False
        self.stale: Array = NO
        self._has_seen_blanks: Array = NO
        self._objects = {each.number: each for each in m.inputs.objects}

    def _entries(self, rows: Array) -> Array:
        """In `blank`, which has a first row for the bytes that are no input's."""
        return rows * self.machine.lanes + self.machine.memory.lane_numbers

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        if write and isinstance(m.current, ir.Store) and not m.memory.origin_bits(pointer)[1] & PRIVATE:
            rows = place.rows + 1
            self.blank.put(self._entries(rows * (place.selected & (rows < len(self.blank)))), False)
        super().check(pointer, place, write)
        if not write and (copied := self._copied[1]) is not None:
            self._has_seen_blanks = self._has_seen_blanks | by_lane(self.blank.take(self._entries(copied)))

    def reads(self, place: Place, rows: Array, type: ir.Type) -> None:
        m, inputs, inst = self.machine, self.inputs, self.machine.current
        assert inst is not None
        if not some(blanks := self.blank.take(entries := self._entries(rows))):
            return
        is_blank = blanks.all(0) & (not isinstance(inst, ir.Call))
        self._has_seen_blanks = self._has_seen_blanks | (by_lane(blanks) > is_blank)
        if not some(is_blank):
            return
        self.blank.put(entries[:, is_blank], False)
        first, lanes = rows[0, is_blank] - 1, np.flatnonzero(is_blank)
        if isinstance(type, ir.PointerType):
            lanes = lanes[first % len(rows) == 0]
            value = self.builder.pointer(inputs, int(first.min()), "nonnull" not in inst.metadata)
        elif isinstance(type, ir.IntType | ir.FloatType):
            value = _within_range(inst, self.builder.number(type, inputs))
        else:
            return
        new = cells.encode(m.layout, type, value, False)[:, lanes]
        inputs.image[rows[:, lanes] - 1, lanes] = new
        m.memory.arena[np.broadcast_to(place.rows, rows.shape)[:, lanes], lanes] = new
        self.has_filled = True
        has_shown = m.has_effects and (m.effects.sights != [] or m.effects.count != 0)
        self.stale = self.stale | (is_blank & (self._has_seen_blanks | has_shown))

    def step(self, inst: ir.Instruction, values: Known) -> None:
        super().step(inst, values)
        if inst.opcode != "getelementptr" or not self._objects or (pointer := values[inst]).bits.ndim == 2:
            return
        base, mask = values[inst.operands[0]], self.machine.mask
        if not some((step := pointer.bits - base.bits) > _NEAR):
            return
        numbers, start, size = self.machine.memory.position(base)
        ends = np.broadcast_to(start + step, mask.shape)
        past = mask & (start <= size) & (step < _LARGEST) & (step > _NEAR) & (ends + 32 > size)
        for number in set(np.broadcast_to(numbers, mask.shape)[past].tolist()) & self._objects.keys():
            given, steps = self._objects[number], np.broadcast_to(step, mask.shape)[past & (numbers == number)]
            end = int(ends[past & (numbers == number)].min())
            # An offset on which many lanes agree is the program's, and not an input's.
            is_fixed = 3 * np.count_nonzero(steps == steps.min()) > np.count_nonzero(mask)
            if is_fixed and end + 32 > given.capacity and (len(steps) > 3 or step.size == 1 or _is_field(inst)):
                self.builder.want(given, end)


def _is_field(step: ir.Instruction) -> bool:
    return all(isinstance(index, ir.Constant) for index in step.operands[1:])


def _within_range(load: ir.Instruction, value: Lanes) -> Lanes:
    if "range" not in load.metadata or not isinstance(load.type, ir.IntType) or load.type.width > 64:
        return value
    low, high = (getattr(each, "value", 0) for each in load.metadata["range"].operands[:2])
    return Lanes((value.bits % U64(max((high - low) & load.type.mask, 1)) + U64(low)) & U64(load.type.mask))
