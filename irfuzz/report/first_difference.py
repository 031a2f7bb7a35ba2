"""The step at which a target's run first really differs from its source's, if one can be singled out.

It starts from what the world sees go wrong, and follows operands back for as long as they differ from the source's
values of the same names. So a difference that does no harm is passed over, and so is poison that the source has too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from irfuzz import ir
from irfuzz.check.refinement.explain import Explanation
from irfuzz.interpret import Step
from irfuzz.interpret.state.difference import Symptom
from irfuzz.interpret.trace import MAX_STEPS
from irfuzz.interpret.values.notation import Element
from irfuzz.report.memory_view import first_wrong_byte


class FirstDifference(NamedTuple):
    """`index` is that of the target's step."""

    index: int  # type: ignore[assignment]
    text: str


def _allows(source: Step, target: Step) -> bool:
    """Whether what a step of the source gives or stores leaves room for the target's."""
    if len(source.elements) != len(target.elements):  # the name has gone to something else
        return True
    return all(map(_allows_one, source.elements, target.elements))


def _allows_one(source: Element, target: Element) -> bool:
    if source.is_poison or target.is_poison:
        return source.is_poison
    if target.loose and not source.loose:
        return False
    if source.place:
        return bool(source.loose) or source.place == target.place
    return not (source.bits ^ target.bits) & ~source.loose


def _turns(steps: Sequence[Step]) -> Iterator[tuple[object, ...] | None]:
    """What a step is known by on both sides: a value's name or a branch's block, and how often that has run."""
    seen: Counter[tuple[str, ...]] = Counter()
    for step in steps:
        inst, is_named = step.inst, step.inst.name and not step.inst.name.isdigit()
        key = (step.function, "from", step.block) if inst.is_terminator else (step.function, inst.name, inst.type.text)
        seen[key] += 1
        yield (*key, seen[key]) if (is_named or inst.is_terminator) and not step.is_undefined else None


class _Comparison:
    def __init__(self, story: Explanation) -> None:
        self.story, self.steps = story, story.target
        by_turn = dict(zip(_turns(story.source), story.source, strict=True))
        self.twins = [by_turn.get(turn) if turn else None for turn in _turns(story.target)]

    def differs(self, index: int) -> bool:
        step, twin = self.steps[index], self.twins[index]
        return twin is not None and not _allows(twin, step)

    def gives_poison(self, index: int) -> bool:
        step = self.steps[index]
        return not step.stored and any(each.is_poison for each in step.elements)

    def have_changed_places(self, first: int, second: int) -> bool:
        """Then a name has gone to another value, as when a select moves into the operand of a division."""
        mine = [self.steps[index].inst.opcode for index in (first, second)]
        theirs = [twin.inst.opcode for index in (second, first) if (twin := self.twins[index])]
        return mine == theirs and mine[0] != mine[1]

    def makers(self, index: int) -> Iterator[int]:
        """The steps that gave its operands, what its callee returned, or what it loads."""
        step, wanted = self.steps[index], set(self.steps[index].inst.operands)
        if isinstance(step.inst, ir.Call) and index and isinstance(self.steps[index - 1].inst, ir.Return):
            yield from self.makers(index - 1)
        for earlier in reversed(range(index)):
            other = self.steps[earlier]
            is_passed_on = other.value == step.value or not isinstance(step.inst, ir.Phi)
            if other.inst in wanted and is_passed_on:
                wanted.remove(other.inst)
                yield earlier
            elif isinstance(step.inst, ir.Load) and other.address == step.address and other.stored:
                yield earlier
                return

    def is_unlike_any_store(self, index: int) -> bool:
        step = self.steps[index]
        alike = (each for each in self.story.source if each.address == step.address and each.stored)
        return bool(step.stored) and not any(_allows(each, step) for each in alike)

    def origin(self, index: int) -> int:
        """New code is followed only where it carries poison, since the source has nothing to hold it to."""

        def is_wrong(maker: int) -> bool:
            is_new_poison = self.twins[maker] is None and self.gives_poison(maker)
            differs = self.differs(maker) and not self.have_changed_places(maker, index)
            return differs or is_new_poison or self.is_unlike_any_store(maker)

        while (earlier := min(filter(is_wrong, self.makers(index)), default=None)) is not None:
            index = earlier
        return index

    def wrong_turn(self) -> int | None:
        """The first branch that has the same choices on both sides, and takes another."""
        for index, (step, twin) in enumerate(zip(self.steps, self.twins, strict=True)):
            if twin and isinstance(step.inst, ir.Branch | ir.Switch) and step.note != twin.note:
                mine, theirs = ({each.name for each in side.inst.block.successors} for side in (step, twin))
                return index if mine == theirs else None
        return None

    def seen(self, symptom: str) -> int | None:
        """The step at which the failure comes to light."""
        steps, last = self.steps, len(self.steps) - 1
        if steps[last].is_undefined:
            return last
        if symptom == Symptom.MEMORY:
            byte = first_wrong_byte(self.story)
            store = next((i for i in range(last, -1, -1) if byte and steps[i].stored and byte.is_in(steps[i])), None)
            return store if store is not None and self.is_unlike_any_store(store) else None
        if symptom == Symptom.CALLS:
            events = (i for i, step in enumerate(steps) if isinstance(step.inst, ir.Call) and not step.inst.intrinsic)
            return next((index for index in events if self.origin(index) != index), None)
        if symptom in (Symptom.VALUE, Symptom.POISON, Symptom.UNDEF) and isinstance(steps[last].inst, ir.Return):
            return self._result(last)
        return None

    def _result(self, last: int) -> int:
        """What makes the result, unless the source makes that too and returns something else."""
        maker, theirs = next(self.makers(last), None), self.story.source[-1].inst.operands
        twin = None if maker is None else self.twins[maker]
        return last if maker is None or (twin and twin.inst not in theirs and not self.differs(maker)) else maker

    def described(self, index: int) -> str:
        step, twin = self.steps[index], self.twins[index]
        if step.is_undefined:
            return f"has undefined behaviour: {step.note}"
        if step.stored:
            return f"writes {step.stored} to {step.address}, which the source does not"
        if isinstance(step.inst, ir.Return):
            return f"returns {step.value}, where the source {self.story.source_outcome}"
        if step.inst.is_terminator:
            return f"{step.note}, where the source {twin.note}" if twin else step.note
        return f"gives {step.value}" + (f", where the source has {twin.value}" if twin else "")


def first_difference(story: Explanation, symptom: str) -> FirstDifference | None:
    if not story.source or not story.target:
        return None
    comparison = _Comparison(story)
    if MAX_STEPS in (len(story.source), len(story.target)):  # a trace has lost its start, so turns cannot be counted
        return None
    starts = (comparison.wrong_turn(), comparison.seen(symptom))
    if (start := next((each for each in starts if each is not None), None)) is None:
        return None
    index = comparison.origin(start)
    return FirstDifference(index, comparison.described(index))
