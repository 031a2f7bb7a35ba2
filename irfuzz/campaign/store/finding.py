"""One bug: its smallest reproducer, and how it was found."""

from __future__ import annotations

import hashlib
import json
import platform
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from irfuzz.campaign.store import formats
from irfuzz.check.outcome import Failure, Kind, Need, Severity
from irfuzz.check.subject import Subject
from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz.check.subjects.loading import SubjectOptions
    from irfuzz.reduce import Reduced

FORMAT = 2
MANIFEST = "finding.json"


class State(StrEnum):
    """What the last run of its pass made of a finding. NOT_REPLAYED: it could not be judged, and stays open."""

    NEW = "new"
    STILL_FAILING = "still-failing"
    FIXED = "fixed"
    NOT_REPLAYED = "not-replayed"


class Standing(StrEnum):
    """A finding's state as lists show it, in their order. KNOWN and IGNORED ones are open, but fail no job."""

    NEW = "new"
    STILL_FAILING = "still-failing"
    NOT_REPLAYED = "not-replayed"
    KNOWN = "known"
    IGNORED = "ignored"
    FIXED = "fixed"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@cache
def _own_versions() -> dict[str, str]:
    from importlib.metadata import version

    system = f"{platform.system()} {platform.machine()}"
    return {"irfuzz": version("irfuzz"), "Python": platform.python_version(), "platform": system}


def finding_id(pass_name: str, kind: Kind, cause: str) -> str:
    """The same bug gets the same folder on every machine and in every run."""
    digest = hashlib.sha256(f"{pass_name}\0{cause}".encode(errors="backslashreplace")).hexdigest()
    return f"{kind}-{digest[:10]}"


@dataclass(slots=True)
class Reproducer:
    """One that `is_fixed` passed when it was last replayed. Those of one `shape` count as the same."""

    failure: Failure
    instructions: int
    shape: str
    is_fixed: bool = False

    @property
    def rank(self) -> tuple[bool, int, int, int, str]:
        source = self.failure.source
        return self.is_fixed, self.failure.severity.place, self.instructions, len(source), source


@dataclass(slots=True)
class Finding:
    """`pass_name` is the `--pass` string that was fuzzed, and `narrowed_pass` the part of it that `failure` needs.

    `original` is the module that first failed, under `pass_name`. `options` holds the subject's options that differ
    from their defaults (`opt`, `plugins`, `valgrind`...): a record for the reader, never a licence to run them.
    `origin` says where the case came from (`strategy`, `engine`, `seed`, `index`, or `file`). `known` is the reason
    given for a known finding. `runs` splits `count` by the run that saw it, so that merging counts none twice.
    `others` are more reproducers, each unlike the rest. `other_causes` have turned out to be this bug too.
    `directory` is where the run was started.
    """

    pass_name: str
    narrowed_pass: str
    cause: str
    failure: Failure
    instructions: int
    original: str
    original_function: str
    count: int = 1
    is_reduced: bool = True
    reproduced: bool = True
    options: formats.Json = field(default_factory=dict)
    opt_command: list[str] = field(default_factory=list)
    origin: formats.Json = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)
    command: str = ""
    state: State = State.NEW
    known: str = ""
    first_seen: str = field(default_factory=now)
    last_seen: str = field(default_factory=now)
    fixed_at: str = ""
    runs: dict[str, int] = field(default_factory=dict)
    is_ignored: bool = False
    directory: str = ""
    shape: str = ""
    others: list[Reproducer] = field(default_factory=list)
    other_causes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, reduced: Reduced, subject: Subject, options: SubjectOptions, origin: formats.Json) -> Finding:
        return cls(
            pass_name=subject.name,
            narrowed_pass=reduced.pass_name,
            cause=reduced.cause,
            failure=reduced.failure,
            instructions=reduced.instructions,
            original=reduced.original.source,
            original_function=reduced.original.function,
            is_reduced=reduced.reproduced and reduced.complete,
            reproduced=reduced.reproduced,
            options=_changed_options(options),
            opt_command=list(reduced.opt_command),
            origin=origin,
            shape=reduced.shape,
            directory=str(Path.cwd()),
            versions=subject.versions | _own_versions(),
        )

    @property
    def reproducers(self) -> list[Reproducer]:
        return [Reproducer(self.failure, self.instructions, self.shape or self.cause), *self.others]

    def with_reproducers(self, reproducers: Iterable[Reproducer]) -> Finding:
        """The first stays the main one unless it is fixed. Of two with one source, the earlier counts."""
        from irfuzz.reduce.known import MOST_REPRODUCERS  # `check` needs this module, and no reducer

        by_source: dict[str, Reproducer] = {}
        for each in reproducers:
            by_source.setdefault(each.failure.source, each)
        first, *rest = by_source.values()
        by_shape = {} if first.is_fixed else {first.shape: first}
        for each in sorted([first, *rest], key=lambda each: each.rank):
            by_shape.setdefault(each.shape, each)
        main, *others = [*by_shape.values()][:MOST_REPRODUCERS]
        return replace(self, failure=main.failure, instructions=main.instructions, shape=main.shape, others=others)

    @property
    def rank(self) -> tuple[Any, ...]:
        """Of two records of one bug, the one of lower rank is kept."""
        return not self.is_reduced, not self.reproduced, *self.reproducers[0].rank, self.original

    @property
    def causes(self) -> list[str]:
        return [self.cause, *self.other_causes]

    @property
    def ids(self) -> list[str]:
        """Its own, and then those of the findings that it took in."""
        return [finding_id(self.pass_name, self.kind, cause) for cause in self.causes]

    @property
    def standing(self) -> Standing:
        if self.state is not State.FIXED and (self.known or self.is_ignored):
            return Standing.KNOWN if self.known else Standing.IGNORED
        return Standing(self.state)

    @property
    def order(self) -> tuple[int, int, int, str, int, str]:
        """Its place in a list: by standing, and then the worst first."""
        places = list(Standing).index(self.standing), self.failure.severity.place, list(Kind).index(self.kind)
        return *places, self.pass_name, self.instructions, self.id

    @property
    def kind(self) -> Kind:
        return self.failure.kind

    @property
    def id(self) -> str:
        return finding_id(self.pass_name, self.kind, self.cause)

    @property
    def fails_the_run(self) -> bool:
        return self.state is not State.FIXED and not self.known and not self.is_ignored

    def to_json(self) -> formats.Json:
        data: formats.Json = {
            "id": self.id,
            "kind": self.kind,
            "severity": self.failure.severity,
            "needs": self.failure.needs,
        }
        return data | asdict(self)

    @classmethod
    def from_json(cls, data: formats.Json) -> Finding:
        from irfuzz.check.options import SubjectOptions

        finding = formats.decode(cls, data | {"state": data["state"]})
        formats.decode(SubjectOptions, finding.options, "options")
        witnesses = [each.failure.witness for each in finding.reproducers if each.failure.witness]
        for name, contents in (item for witness in witnesses for item in witness.memory.items()):
            formats.decode(str, contents["bytes"], f"failure.witness.memory.{name}.bytes")
        if "symptom" not in data["failure"]:
            _upgrade_from_version_1(finding)
        return finding

    def files(self) -> dict[str, str]:
        """The files that every finding's folder holds, beside its reports."""
        return {
            MANIFEST: formats.dumps(self.to_json(), FORMAT),
            "src.ll": self.failure.source,
            "tgt.ll": self.failure.target,
            "original.ll": self.original,
            **{other_file(index): each.failure.source for index, each in enumerate(self.others)},
        }

    @classmethod
    def read(cls, folder: Path) -> Finding:
        return formats.load(folder / MANIFEST, FORMAT, cls.from_json)


def other_file(index: int) -> str:
    return f"src{index + 2}.ll"


def _changed_options(options: SubjectOptions) -> formats.Json:
    defaults = asdict(type(options)())
    changed = {name: value for name, value in asdict(options).items() if value != defaults[name]}
    return dict(json.loads(json.dumps(changed, default=str)))


def _upgrade_from_version_1(finding: Finding) -> None:
    """Version 1 had these facts only in its texts. It kept a crash that did not come again just as it was found."""
    failure, head = finding.failure, finding.failure.summary.partition(":")[0]
    failure.target_is_machine_ir = failure.target.startswith("function ")
    if (not failure.site or failure.witness is not None or head == "memcheck") and not failure.target_is_machine_ir:
        failure.symptom = head
    finding.reproduced = finding.is_reduced or failure.source != finding.original or failure.kind is not Kind.CRASH
    with suppress(InputError, KeyError):  # whoever runs or shows damaged IR says so
        failure.severity, failure.needs = _rank_of(json.dumps(asdict(failure)))


@lru_cache(1024)
def _rank_of(stored: str) -> tuple[Severity, tuple[Need, ...]]:
    from irfuzz.check.ranking import ranked

    failure = ranked(formats.decode(Failure, json.loads(stored)), thorough=False)
    return failure.severity, failure.needs
