"""Keeping a run on a patch: the cases that it affected are mutated into further ones."""

from __future__ import annotations

import random
from collections.abc import Iterable

from irfuzz import ir
from irfuzz.campaign.engines.byte_sources import random_bytes
from irfuzz.check.outcome import Outcome
from irfuzz.generate import Strategy, mutate

_MOST_KEPT = 256
_KEPT_PER_BATCH = 16
_MOST_PER_DONOR = 64
_ENOUGH = 0.5  # a batch of which so much was affected needs no help


class Affected:
    """One worker's memory of one pass."""

    def __init__(self) -> None:
        self._kept: dict[str, ir.Function] = {}

    def keep(self, cases: Iterable[tuple[ir.Function, Outcome]], seed: int) -> None:
        """Small ones, which are mostly what the patch looks for."""
        sound = [function for function, outcome in cases if _is_worth_mutating(outcome)]
        chance = random.Random(seed)
        sound.sort(key=lambda function: function.instruction_count * chance.uniform(1, 3))
        for function in sound[:_KEPT_PER_BATCH]:
            self._kept[str(function).replace(f"@{function.name}", "@")] = ir.extract(function)
        self._kept = dict([*self._kept.items()][-_MOST_KEPT:])

    def mutants(self, batch: list[tuple[ir.Function, Outcome]], strategy: Strategy, seed: int) -> list[ir.Function]:
        """To follow a batch, and at most as many as it had."""
        if sum(bool(outcome.is_affected) for _, outcome in batch) >= _ENOUGH * len(batch):
            return []
        donors, module = list(self._kept.values()), ir.Module()
        drawn = random_bytes(seed, range(min(len(batch), _MOST_PER_DONOR * len(donors))), strategy)
        return [mutate(data, donors, strategy, f"a{index}", module) for index, data in enumerate(drawn)]


def _is_worth_mutating(outcome: Outcome) -> bool:
    """Mutants of a failure mostly repeat it, and those of a function that is never defined can show nothing."""
    return bool(outcome.is_affected) and outcome.status.found_no_difference and outcome.live is not False
