"""Runs in which each choice is made, by whoever is asked, and each use of an undef value is a choice of its own.

A value computed from undef is undef too: every use may see another of its values. So it is held as the way to
compute it, a `Varying`, and is computed again for each use from new picks.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from irfuzz import ir
from irfuzz.interpret.control import Course
from irfuzz.interpret.instructions import HANDLERS
from irfuzz.interpret.state.choices import Site, Tracked
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.values.lanes import (
    BIT,
    YES,
    Array,
    Datum,
    Lanes,
    Varying,
    build,
    by_lane,
    each_leaf,
    leaves,
    merge,
)

Read = Callable[[Datum], Datum]
_HANDS_ON = ("extractvalue", "insertvalue")
_RUNS_ONCE = ("load", "store", "alloca", "atomicrmw", "cmpxchg", "fence", "landingpad")


class Picked(Tracked):
    """A subclass supplies `pick`. What cannot be picked, such as an address, may be tracked."""

    picks = True

    def __init__(self, is_tracked: bool, is_generous: bool = False) -> None:
        """If it `is_generous`, a freeze picks even the bits that are only tracked, of which there may be too many."""
        self._is_generous = is_generous
        self.tracks = self.covers_all = is_tracked
        self.holds_picks = False  # whether it made a pick that every use must see alike

    def pick(self, site: Site, undef: Lanes | None = None) -> Array:
        """Bits for `site.lanes`. They are for a use of `undef`, or else for the instruction's `execution`."""
        raise NotImplementedError

    def use(self, compute: Callable[[], Lanes]) -> Lanes:
        """One use of a value that depends on undef. All picks that it takes are made within."""
        return compute()

    def bits(self, site: Site, where: Array = YES) -> Array:
        self.holds_picks |= self.execution is None
        return self.pick(site._replace(lanes=site.lanes & by_lane(where)))

    def coin(self, site: Site, where: Array) -> Array:
        return self.bits(site._replace(w=BIT), where).astype(bool)

    def freeze(self, site: Site, value: Lanes) -> Lanes:
        if self._is_generous and value.origin is None and value.loose is not None:
            open_bits = value.loose if value.poison is None else value.loose | site.w.all_where(value.poison)
            return Lanes((value.bits & ~open_bits) | (self.bits(site, open_bits != 0) & open_bits))
        if value.origin is not None or value.poison is None:
            return super().freeze(site, value) if self.tracks else Lanes(value.bits, origin=value.origin)
        bits = np.where(value.poison, self.bits(site._replace(about=value.bits), value.poison), value.bits)
        return Lanes(bits, None, value.loose if self.tracks else None)

    def sign(self, site: Site, value: Lanes, where: Array) -> Lanes:
        flipped = value.bits ^ site.w.sign * (where & self.coin(site._replace(about=value.bits), where))
        return Lanes(flipped, value.poison, value.loose, value.undef)


class PickingCourse(Course):
    def __init__(self, fuel: int, choices: Picked) -> None:
        super().__init__(fuel)
        self.choices = choices
        self.handlers = {
            opcode: handler if opcode in _HANDS_ON + _RUNS_ONCE else partial(self._handle, handler)
            for opcode, handler in HANDLERS.items()
        }
        self.handlers["shufflevector"] = partial(self._handle, _shuffle_apart)
        if not choices.tracks:  # what is tracked as undef in memory may be more than is undef
            self.handlers["load"] = lambda m, inst, values: self.given(m, inst.type, HANDLERS["load"](m, inst, values))

    def values(self, m: Machine) -> Values:
        return _Uses(m, self)

    def given(self, m: Machine, type: ir.Type, value: Datum) -> Datum:
        """An argument, constant or loaded value, with its undef bits picked at each use. Pointers stay tracked."""
        types = iter([leaf for leaf, _ in leaves(type, value)])

        def opened(leaf: Lanes) -> Lanes:
            site = m.site(next(types), 0)
            if isinstance(leaf, Varying) or not leaf.undef or leaf.loose is None or leaf.origin is not None:
                return leaf

            def draw(lanes: Array) -> Lanes:
                drawn = self.choices.pick(site._replace(lanes=lanes & by_lane(leaf.loose != 0)), leaf)
                if site.inst and site.inst.opcode == "load":  # elsewhere an element is undef as a whole
                    drawn = (drawn & leaf.loose) | (leaf.bits & ~leaf.loose)
                return Lanes(np.where(leaf.loose != 0, drawn, leaf.bits), leaf.poison)

            return Varying(draw, m.mask)

        return each_leaf(value, opened)

    def model(self, call: ir.Call, model: Model) -> Model:
        if not call.intrinsic and call.callee.name.startswith("llvm."):
            return partial(_run_once, model)
        if not call.intrinsic or call.intrinsic.effects:
            return model
        return lambda m, call, *args: self._per_use(m, call, args, lambda read: model(m, call, *map(read, args)))

    def _handle(self, handler: Handler, m: Machine, inst: ir.Instruction, values: Values) -> Datum:
        operands = {operand: values[operand] for operand in inst.operands}

        def compute(read: Read) -> Datum:
            return handler(m, inst, _Reader(operands, values, read))

        if inst.opcode == "freeze" or isinstance(inst, ir.ConstantExpr):
            self.choices.holds_picks |= any(map(_varies, operands.values()))
            return compute(partial(_drawn, m.mask))
        return self._per_use(m, inst, list(operands.values()), compute)

    def _per_use(
        self, m: Machine, inst: ir.Instruction, operands: Sequence[Datum], compute: Callable[[Read], Datum]
    ) -> Datum:
        if not any(map(_varies, operands)):
            return compute(lambda value: value)
        if ir.Effect.TRAPS in inst.effects:
            compute(partial(_drawn, m.mask))
        choices, execution, indices = self.choices, object(), count()

        def draw(index: int, lanes: Array) -> Lanes:
            outer = m.mask, m.current, choices.execution
            m.mask, m.current, choices.execution = lanes, inst, (execution, count())
            try:
                return choices.use(lambda: list(leaves(inst.type, compute(partial(_drawn, lanes))))[index][1])
            finally:
                m.mask, m.current, choices.execution = outer

        return build(inst.type, lambda _: Varying(partial(draw, next(indices)), m.mask))


def _shuffle_apart(m: Machine, inst: ir.ShuffleVector, values: Values) -> Datum:
    """Each copy of an undef element is undef by itself, says the LangRef. A target is not held to that."""
    shuffle = partial(HANDLERS["shufflevector"], m, inst, values)
    result = shuffle()
    if m.reading.trusts_promises and m.choices.execution:
        copies = np.array([[0 if pick is None else inst.mask[:at].count(pick)] for at, pick in enumerate(inst.mask)])
        for copy in range(1, copies.max() + 1):
            result = merge(copies == copy, shuffle(), result)
    return result


def _run_once(model: Model, m: Machine, call: ir.Call, *args: Datum) -> Datum:
    if _varies(args):
        m.doubt(YES, f"@{call.callee.name} is given undef")
    return model(m, call, *args)


def _varies(value: Datum) -> bool:
    return any(map(_varies, value)) if isinstance(value, tuple) else isinstance(value, Varying)


def _drawn(lanes: Array, value: Datum) -> Datum:
    return each_leaf(value, lambda leaf: leaf.drawn(lanes))


def used_again(value: Datum, lanes: Array) -> Datum:
    return each_leaf(value, lambda leaf: Varying(leaf.drawn, lanes) if isinstance(leaf, Varying) else leaf)


class _Uses(Values):
    """Each look at a value is one use of it."""

    def __init__(self, m: Machine, course: PickingCourse) -> None:
        super().__init__(m)
        self._course, self._constants = course, Values(m)

    def __getitem__(self, value: ir.Value) -> Datum:
        if isinstance(value, ir.Constant):
            return self._course.given(self.machine, value.type, self._constants[value])
        return used_again(super().__getitem__(value), self.machine.mask)


class _Reader:
    """The values as a handler sees them: its operands as they were when the instruction ran."""

    def __init__(self, operands: dict[ir.Value, Datum], others: Values, read: Read) -> None:
        self._operands, self._others, self._read = operands, others, read

    def __contains__(self, value: Any) -> bool:
        return value in self._others

    def __getitem__(self, value: ir.Value) -> Datum:
        return self._read(self._operands[value]) if value in self._operands else self._others[value]
