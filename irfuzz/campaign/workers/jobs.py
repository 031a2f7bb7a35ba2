"""What the coordinator and a worker send each other."""

from __future__ import annotations

import hashlib
import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from irfuzz.campaign.engines.byte_sources import Origin
from irfuzz.campaign.guided.messages import Brief, Survey
from irfuzz.campaign.replay import Replayed
from irfuzz.campaign.store.finding import Finding
from irfuzz.campaign.store.statistics import Counts
from irfuzz.check.outcome import Failure, Need

if TYPE_CHECKING:
    from irfuzz import ir
    from irfuzz.generate import Strategy
    from irfuzz.reduce import Known, Triaged


@dataclass(slots=True)
class Reach:
    """The lines of a Python pass that ran, and the branches that it took, as its `Tracer` numbers them."""

    lines: set[tuple[str, int]] = field(default_factory=set)
    branches: set[int] = field(default_factory=set)

    def extend(self, other: Reach) -> int:
        """Returns how many are new."""
        before = len(self.lines) + len(self.branches)
        self.lines |= other.lines
        self.branches |= other.branches
        return len(self.lines) + len(self.branches) - before


class Interrupted(BaseException):
    """Raised in a worker whose job must end now, with whatever it has."""


@dataclass(frozen=True, slots=True)
class Target:
    """One pass under one strategy and engine. If it `is_followed` each case is traced, and if it `learns`, chosen."""

    pass_name: str
    strategy: Strategy
    engine: str
    origin: Origin
    is_followed: bool = False
    learns: bool = False
    examples: tuple[int, ...] | None = None
    may_stray: bool = False  # whether the functions kept for a Python pass may be edited out of their strategy

    def donors(self, examples: Sequence[ir.Function]) -> Sequence[ir.Function]:
        return self.origin.donors(examples if self.examples is None else [examples[index] for index in self.examples])

    @property
    def label(self) -> str:
        return self.strategy.name if self.origin is Origin.GENERATED else self.origin.value


@dataclass(slots=True)
class BatchJob:
    """Some cases of the target with that index. `number` counts the batches of its pass.

    `kept` is the corpus of atheris, and `brief` comes with a pass whose machine code is traced.
    `excused` are the ids of the findings that do not fail the run. `waiting` are failures that an earlier run left.
    """

    target: int
    number: int
    indices: range
    known: Known
    kept: dict[str, str] = field(default_factory=dict)
    brief: Brief | None = None
    wants_lines: bool = False
    excused: frozenset[str] = frozenset()
    ignore: frozenset[Need] = frozenset()
    waiting: list[Failure] = field(default_factory=list)
    stays_on_patch: bool = False  # whether mutants of affected cases follow it
    remembers_proofs: bool = False  # of the worker's earlier batches, on which a repeatable run must not depend


@dataclass(slots=True)
class ReplayJob:
    finding: Finding
    is_excused: bool = False


Job = BatchJob | ReplayJob


@dataclass(slots=True)
class InternalError:
    """A fault of irfuzz itself. `site` is the same for each repeat, and `source` is the IR that it met, if any."""

    site: str
    detail: str
    source: str = ""
    count: int = 1

    @classmethod
    def of(cls, error: BaseException, doing: str, source: str = "") -> InternalError:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        site = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}, while {doing}"
        return cls(site, "".join(traceback.format_exception(error)), source)

    @property
    def file(self) -> str:
        """Its path in the output folder."""
        return f"errors/{hashlib.sha256(self.site.encode()).hexdigest()[:10]}.txt"


@dataclass(slots=True)
class Result:
    """`added` and `dropped` change the corpus of atheris.

    `learnt` counts what was new to a guide. `refusal` is the message of an `InputError`, which ends the run.
    """

    counts: Counts = field(default_factory=Counts)
    triaged: Triaged | None = None
    replayed: Replayed | None = None
    errors: list[InternalError] = field(default_factory=list)
    refusal: str = ""
    was_abandoned: bool = False
    took_waiting: bool = False
    added: dict[str, str] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)
    survey: Survey | None = None
    reach: Reach = field(default_factory=Reach)
    learnt: int = 0
    reduce_seconds: float = 0.0
    trace_seconds: float = 0.0
