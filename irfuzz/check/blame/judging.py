"""Judging the states that a function goes through on its way to a failure's target."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from irfuzz import ir
from irfuzz.check.blame.python_edits import Step, steps_of
from irfuzz.check.outcome import Culprit, Failure, Frame, Kind
from irfuzz.check.ranking import with_other_choices
from irfuzz.check.refinement.examination import first_failing
from irfuzz.check.subject import Subject
from irfuzz.errors import InputError
from irfuzz.process import Death, isolated_map

_MOST_LINES = 12


def judge_of_states(failure: Failure) -> Callable[[str], bool | None]:
    """Whether a module fails on the failure's input. None if it is not valid."""
    assert failure.witness is not None
    source, witnesses = ir.parse(failure.source).function(failure.function), with_other_choices(failure.witness)

    def fails(state: str) -> bool | None:
        try:
            target = ir.load(state).function(failure.function)
        except (InputError, KeyError):
            return None
        return None if target.is_declaration else first_failing(source, target, witnesses) is not None

    return fails


def blame_edits(subject: Subject, failures: Sequence[Failure]) -> list[Failure]:
    """For a pass that edits a function in place. It runs again on all of them, in one child."""
    blamed = [*failures]
    chosen = [index for index, failure in enumerate(failures) if _has_a_guilty_edit(failure)]
    for index, steps in zip(chosen, _steps(subject, [failures[index] for index in chosen]), strict=True):
        blamed[index] = replace(failures[index], culprit=_guilty_step(failures[index], steps))
    return blamed


def _has_a_guilty_edit(failure: Failure) -> bool:
    if failure.kind is Kind.INVALID_IR:
        return not failure.is_of_batch and _is_invalid(failure.target)  # else only LLVM's verifier objects
    return failure.is_of_a_pair and not failure.site


def _is_invalid(state: str) -> bool:
    try:
        ir.load(state)
    except InputError:
        return True
    return not state


def changing_lines(subject: Subject, failure: Failure) -> list[Frame]:
    """For a failure with no culprit: all lines that changed the function, in order."""
    (steps,) = _steps(subject, [failure])
    return [*dict.fromkeys(frame for step in steps for frame in step.frames)][:_MOST_LINES]


def _steps(subject: Subject, failures: Sequence[Failure]) -> list[list[Step]]:
    def watch(failure: Failure) -> list[Step]:
        return steps_of(subject.exercise, ir.parse(failure.source).function(failure.function))

    results = isolated_map(watch, failures, subject.limits(True, [failure.source for failure in failures]))
    return [[] if isinstance(steps, Death) else steps for steps in results]


def _guilty_step(failure: Failure, steps: Sequence[Step]) -> Culprit | None:
    """The one after the last sound state, since a pass may be wrong for a moment and then put that right."""
    rows = [list(row) for _, row in groupby(steps, lambda step: step.site)]
    states = [failure.source, *(row[-1].after for row in rows)]
    if not rows:
        return None
    is_the_target = states[-1] == failure.target
    fails: Callable[[str], bool | None] | None = None
    if len(rows) > 1 or not is_the_target:
        fails = _is_invalid if failure.kind is Kind.INVALID_IR else judge_of_states(failure)
    if fails and not is_the_target and not fails(states[-1]):
        return None
    guilty = next((index for index in range(len(rows) - 1, 0, -1) if fails and fails(states[index]) is False), 0)
    site = " at ".join(filter(None, (failure.site, rows[guilty][0].site)))
    return Culprit(site, rows[guilty][0].frames, states[guilty], states[guilty + 1])
