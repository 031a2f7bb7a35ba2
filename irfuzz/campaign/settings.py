"""What a campaign is asked to do."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from irfuzz.check.outcome import Need
from irfuzz.check.subjects.codegen import is_back_end
from irfuzz.check.subjects.loading import SubjectOptions

if TYPE_CHECKING:
    from irfuzz import ir
    from irfuzz.check.subject import Subject
    from irfuzz.generate import Strategy

ENGINES = {
    "random": "seeded random bytes: the fastest, and reproducible",
    "hypothesis": "Hypothesis supplies the bytes, with repeated and boundary chunks",
    "atheris": "libFuzzer keeps and mutates the functions that reach new code of a Python pass",
}


@dataclass(frozen=True, slots=True)
class PassSettings:
    """`strategies` replace the campaign's for this pass, and `weight` scales its share of the budget.

    `examples` are the indices of those of the campaign's that this pass gets, if not all.
    """

    subject: str | Subject
    strategies: Sequence[str | Strategy] = ()
    weight: float = 1.0
    examples: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class Patience:
    """A budget in CPU seconds that grows while the pass still shows something new."""

    least: float
    most: float

    def is_spent(self, seconds: float, last_news: float) -> bool:
        return seconds >= min(self.most, self.least + 2 * last_news)


@dataclass(frozen=True, slots=True)
class Settings:
    """The run ends at `seconds`, `cases` or the end of its `patience`, whichever comes first.

    `overrides` are keywords for `load_strategy`. `examples` are mutated: in place of generation, unless strategies
    are named too. `jobs` is the number of worker processes, and 0 runs the loop in this one. `shard` is (k, n), from
    0: only the cases whose index is k modulo n. With no `out`, nothing is read or stored. `known` gives the reason
    for each known finding, by id, and failures with a need in `ignore` are only counted.
    With `measure_coverage`, an LLVM pass is traced: `feedback` then keeps and mutates the inputs that reach new code,
    and `focus` names the code to aim at. For a Python pass, `follows` traces every case where `measure_coverage`
    traces a sample, and `feedback` steers by that. A batch's reductions get `most_reducing` CPU seconds.
    """

    passes: Sequence[PassSettings]
    seconds: float | None = None
    cases: int | None = None
    seed: int = 0
    strategies: Sequence[str | Strategy] = ()
    overrides: Mapping[str, Any] = field(default_factory=dict)
    examples: Sequence[ir.Function] = ()
    engines: Sequence[str] = ("random",)
    options: SubjectOptions = field(default_factory=SubjectOptions)
    jobs: int = 0
    scheduler: str | None = None
    shard: tuple[int, int] = (0, 1)
    out: Path | None = None
    known: Mapping[str, str] = field(default_factory=dict)
    ignore: frozenset[Need] = frozenset()
    feedback: bool = False
    focus: Sequence[str] = ()
    measure_coverage: bool = False
    traces_back_ends: bool = False  # which compiles everything a second time, and so must be asked for
    follows: bool = False
    patience: Patience | None = None
    most_reducing: float = math.inf
    stop_at_first: bool = False
    command: str = ""

    def traces(self, subject: Subject) -> bool:
        is_wanted = self.traces_back_ends or bool(self.focus) or not is_back_end(subject.name)
        return self.measure_coverage and is_wanted and subject.program is not None
