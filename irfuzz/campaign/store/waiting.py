"""The failures of one pass that no run has had the time to examine."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from irfuzz.campaign.store import formats
from irfuzz.check.outcome import Failure

FORMAT = 1
FOLDER = "waiting"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def _key(failure: Failure) -> str:
    return _digest(f"{failure.kind}\0{failure.source}")


@dataclass(slots=True)
class Waiting:
    """`settled` has the keys of those that the last run took away, so that a merge does not bring them back."""

    pass_name: str
    failures: dict[str, Failure] = field(default_factory=dict)
    settled: list[str] = field(default_factory=list)

    @property
    def file(self) -> str:
        """Its path in the output folder."""
        return f"{FOLDER}/{_digest(self.pass_name)}.json"

    def update(self, taken: Iterable[Failure], left: Iterable[Failure]) -> None:
        """The next run makes the target again."""
        kept = {_key(failure): replace(failure, target="", detail="") for failure in left}
        self.absorb(Waiting(self.pass_name, kept, [key for key in map(_key, taken) if key not in kept]))

    def absorb(self, later: Waiting) -> None:
        settled = set(self.settled) - later.failures.keys() | set(later.settled)
        self.failures |= later.failures
        for key in later.settled:
            self.failures.pop(key, None)
        self.settled = sorted(settled)

    def dumps(self) -> str:
        return formats.dumps(asdict(self), FORMAT)

    @classmethod
    def read(cls, path: Path) -> Waiting:
        return formats.load(path, FORMAT, lambda data: formats.decode(cls, data))
