"""What a run has to show, while it goes on and at its end."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from irfuzz.campaign.store.finding import Finding, State
from irfuzz.campaign.store.gaps import Reason
from irfuzz.campaign.store.statistics import PastRun, Statistics
from irfuzz.campaign.workers.jobs import InternalError


@dataclass(slots=True)
class Summary:
    """`findings` are those of this run's passes: the unfixed ones, and those that it found fixed.

    `notes` says by id why a finding could not be replayed. `others` counts the folder's unfixed findings of other
    passes. `failure` says what ended the run early, such as a full disk, and `unsaved` are the findings it kept out
    of the folder. `progress` is the share of the budget that is spent.
    """

    statistics: Statistics
    findings: list[Finding]
    out: Path | None = None
    errors: list[InternalError] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    others: int = 0
    lost_workers: int = 0
    failure: str = ""
    unsaved: list[Finding] = field(default_factory=list)
    progress: float = 1.0

    def __post_init__(self) -> None:
        self.findings.sort(key=lambda finding: finding.order)

    @property
    def interrupted(self) -> bool:
        return any(gap.reason is Reason.INTERRUPTED for gap in self.statistics.mishaps)

    @property
    def failing(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fails_the_run]

    @property
    def unfixed(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.state is not State.FIXED]

    def as_past_run(self) -> PastRun:
        run, states = self.statistics, (State.NEW, State.STILL_FAILING, State.FIXED)
        return PastRun(run.started, run.seed, run.seconds, run.total.cases, *(len(self.in_state(s)) for s in states))

    def in_state(self, state: State) -> list[Finding]:
        return [finding for finding in self.findings if finding.state is state]
