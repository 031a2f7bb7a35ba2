"""The health of a campaign: how much was tried, and how much of that counted."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, fields

from irfuzz.campaign.store.formats import Json, decode
from irfuzz.campaign.store.gaps import MOST_WITHOUT_VERDICT, Gap, Reason
from irfuzz.check.outcome import Outcome, Status

FORMAT = 2
MAX_SAMPLES = 400
MAX_RUNS = 400
MAX_REASONS = 50


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


@dataclass(slots=True)
class Counts:
    """`cases` were given to a pass; it `changed` some; of those, the `checked` got a verdict.

    That may be `failed`, `partial` or `proved`.

    `executed` sources were run, and the `live` ones had a defined, non-poison run. `errors` counts the cases on which
    irfuzz itself failed, and `set_aside` the failures that were neither recognised nor reduced, for lack of time.
    `ignored` failures had a need that the user ignores.
    Of the cases `compared` with a baseline, the two builds differ on the `affected`, and both fail on the `standing`.
    `reasons` says why cases were inconclusive or unsupported. A share of nothing is None.
    """

    cases: int = 0
    changed: int = 0
    checked: int = 0
    failed: int = 0
    inconclusive: int = 0
    unsupported: int = 0
    executed: int = 0
    live: int = 0
    errors: int = 0
    set_aside: int = 0
    partial: int = 0
    proved: int = 0
    ignored: int = 0
    compared: int = 0
    affected: int = 0
    standing: int = 0
    cpu_seconds: float = 0.0
    tallies: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)

    @property
    def fire_rate(self) -> float | None:
        return _share(self.changed, self.cases)

    @property
    def inconclusive_share(self) -> float | None:
        """Of the changed cases, those that got no verdict."""
        return _share(self.inconclusive + self.unsupported, self.changed)

    @property
    def partial_share(self) -> float | None:
        return _share(self.partial, self.changed)

    @property
    def live_share(self) -> float | None:
        return _share(self.live, self.executed)

    def gaps(self, pass_name: str) -> Iterator[Gap]:
        if not self.cases:
            yield Gap(Reason.NO_CASE, pass_name)
        elif not self.changed and not self.compared:
            yield Gap(Reason.NO_CHANGE, pass_name, self.cases)
        elif self.changed - self.checked > MOST_WITHOUT_VERDICT * self.changed:
            yield Gap(Reason.FEW_VERDICTS, pass_name, self.changed, f"{self.checked:,} did")
        if self.set_aside:
            yield Gap(Reason.UNEXPLAINED, pass_name, self.set_aside)
        if self.errors:
            yield Gap(Reason.INTERNAL_ERROR, pass_name, self.errors)

    def count(self, outcome: Outcome) -> None:
        status = outcome.status
        self.cases += 1
        self.compared += outcome.is_affected is not None
        self.affected += bool(outcome.is_affected)
        self.standing += bool(outcome.standing)
        if outcome.tallies:
            self.tallies.update(outcome.tallies)
        if outcome.live is not None:
            self.executed += 1
            self.live += bool(outcome.live)
        if status is Status.UNCHANGED:
            return
        self.changed += 1
        if status.found_no_difference or status in (Status.FAILED, Status.STANDING):
            self.checked += 1
            self.partial += status is Status.PARTIAL
            self.proved += outcome.evidence.proved and status is Status.OK
            self.failed += status is Status.FAILED
            return
        self.inconclusive += status is Status.INCONCLUSIVE
        self.unsupported += status is Status.UNSUPPORTED
        self.reasons[outcome.detail.partition("\n")[0]] += 1

    def add(self, other: Counts) -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        if len(self.reasons) > 2 * MAX_REASONS:
            self.reasons = Counter(dict(self.reasons.most_common(MAX_REASONS)))

    @classmethod
    def total(cls, parts: Iterable[Counts]) -> Counts:
        total = cls()
        for part in parts:
            total.add(part)
        return total

    def to_json(self) -> Json:
        return {each.name: getattr(self, each.name) for each in fields(self)}


@dataclass(slots=True)
class TargetStatistics:
    """One pass under one strategy and engine. `corpus` is the number of inputs that feedback keeps for it."""

    pass_name: str
    strategy: str
    engine: str
    counts: Counts = field(default_factory=Counts)
    corpus: int = 0


@dataclass(slots=True)
class UnreachedLine:
    file: str
    line: int
    text: str


@dataclass(slots=True)
class PassCoverage:
    """Of the `lines` in a pass's functions, those that no traced case reached, and the `untaken` branches."""

    lines: int
    unreached: list[UnreachedLine]
    untaken: list[UnreachedLine] = field(default_factory=list)

    def joined(self, other: PassCoverage) -> PassCoverage:
        """What neither of two runs reached."""

        def missed_by(run: PassCoverage, branch: UnreachedLine) -> bool:
            lines = [(each.file, each.line) for each in run.unreached]
            return branch in run.untaken or (branch.file, branch.line) in lines

        branches = self.untaken + [each for each in other.untaken if each not in self.untaken]
        untaken = [each for each in branches if missed_by(self, each) and missed_by(other, each)]
        return PassCoverage(other.lines, [each for each in self.unreached if each in other.unreached], untaken)


@dataclass(slots=True)
class DarkFunction:
    name: str
    blocks: int
    reached: int


@dataclass(slots=True)
class MachineCoverage:
    """The machine `blocks` of an LLVM pass that ran, in how many `functions`, and all the blocks in those.

    The `darkest` are the named functions with most blocks left. `kept` functions reach code of their own.
    `scouts` are functions that were only traced, unless they reached something new.
    `focus_cases` reached the focus, if there is one. `trouble` says why the pass was not traced, or not throughout.
    """

    blocks: int = 0
    functions: int = 0
    blocks_in_functions: int = 0
    kept: int = 0
    scouts: int = 0
    focus_cases: int | None = None
    darkest: list[DarkFunction] = field(default_factory=list)
    trouble: str = ""


@dataclass(slots=True)
class Sample:
    """Running totals, `seconds` into a run."""

    seconds: float
    cases: int
    changed: int
    failed: int
    findings: int
    blocks: int = 0


@dataclass(slots=True)
class PastRun:
    started: str
    seed: int
    seconds: float
    cases: int
    new: int
    still_failing: int
    fixed: int


@dataclass(slots=True)
class Statistics:
    """The last run in an output folder. `history` has a row for each run there, this one last.

    `coverage` is by pass name, for passes with source lines. `shard` is "K/N", or "" after a merge. `mishaps` are
    the gaps that the counts do not show. `directory` is where the run was started.
    """

    started: str = ""
    command: str = ""
    seed: int = 0
    jobs: int = 1
    seconds: float = 0.0
    reduce_seconds: float = 0.0
    targets: list[TargetStatistics] = field(default_factory=list)
    coverage: dict[str, PassCoverage] = field(default_factory=dict)
    samples: list[Sample] = field(default_factory=list)
    history: list[PastRun] = field(default_factory=list)
    shard: str = ""
    mishaps: list[Gap] = field(default_factory=list)
    machine_coverage: dict[str, MachineCoverage] = field(default_factory=dict)
    directory: str = field(default_factory=os.getcwd)

    @property
    def gaps(self) -> list[Gap]:
        """Every reason why the run is incomplete."""
        found = self.mishaps + [gap for name, counts in self.by_pass().items() for gap in counts.gaps(name)]
        found += [
            Gap(Reason.FOCUS_MISSED, name) for name, each in self.machine_coverage.items() if each.focus_cases == 0
        ]
        if not self.total.affected:  # a patch need not affect every pass
            compared = {name: counts.compared for name, counts in self.by_pass().items() if counts.compared}
            found += [Gap(Reason.NOT_AFFECTED, name, count) for name, count in compared.items()]
        return found if found or self.targets else [Gap(Reason.NO_CASE)]

    @property
    def total(self) -> Counts:
        return Counts.total(target.counts for target in self.targets)

    @property
    def rate(self) -> float:
        """Cases a second, by the clock."""
        return sum(target.counts.cases for target in self.targets) / self.seconds if self.seconds else 0.0

    def by_pass(self) -> dict[str, Counts]:
        passes: dict[str, Counts] = {}
        for target in self.targets:
            passes.setdefault(target.pass_name, Counts()).add(target.counts)
        return passes

    def sample(self, findings: int) -> None:
        """Extend the time series, which thins as it grows so that any run has a bounded one."""
        total, blocks = self.total, sum(each.blocks for each in self.machine_coverage.values())
        self.samples.append(Sample(round(self.seconds, 2), total.cases, total.changed, total.failed, findings, blocks))
        if len(self.samples) > MAX_SAMPLES:
            self.samples = self.samples[::2]

    def to_json(self) -> Json:
        scalars = ("started", "command", "directory", "seed", "jobs", "seconds", "reduce_seconds", "shard")
        return {
            **{name: getattr(self, name) for name in scalars},
            "targets": [
                {name: getattr(target, name) for name in target.__slots__} | {"counts": target.counts.to_json()}
                for target in self.targets
            ],
            "coverage": {name: asdict(coverage) for name, coverage in self.coverage.items()},
            "machine_coverage": {name: asdict(coverage) for name, coverage in self.machine_coverage.items()},
            "gaps": [asdict(gap) for gap in self.gaps],
            "samples": [asdict(sample) for sample in self.samples],
            "history": [asdict(run) for run in self.history[-MAX_RUNS:]],
        }

    @classmethod
    def from_json(cls, data: Json) -> Statistics:
        """Version 1 stored no gaps, and has those that its counts show."""
        statistics = decode(cls, data | {name: data[name] for name in ("targets", "coverage", "samples", "history")})
        gaps = decode(list[Gap], data["gaps"], "gaps") if data["format"] > 1 else []
        statistics.directory = statistics.directory if "directory" in data else ""
        statistics.mishaps = [gap for gap in gaps if not gap.pass_name]
        return statistics
