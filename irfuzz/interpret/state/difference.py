"""The ways in which a target's run can fail to refine the source's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple, Self

from irfuzz.interpret.values.lanes import NO, Array


class Symptom(StrEnum):
    UB = "the target has undefined behaviour"
    POISON = "the target is more poisonous"
    UNDEF = "the target is undef where the source is not"
    VALUE = "the results differ"
    ENDING = "the target ends in another way"
    CALLS = "the calls differ"
    MEMORY = "memory differs"
    RACE = "the target races with other threads"
    LEAK = "the target leaks"


class Difference(NamedTuple):
    """`detail` may depend on the lane. On some lanes it may lie `in_poison` (or undef) in the target, or `in_nans`."""

    lanes: Array
    symptom: Symptom
    detail: Callable[[int], str] | str
    in_poison: Array = NO
    in_nans: Array = NO


class Visible:
    """A model's state that the world can see. It is compared where the source returned or unwound."""

    at_any_ending = False  # and also where it ended in a call

    def differences(self, target: Self) -> Iterator[Difference]:
        raise NotImplementedError
