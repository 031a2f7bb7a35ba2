"""The findings that the user lets stand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from irfuzz.campaign.store.finding import Finding
from irfuzz.check.outcome import Need


@dataclass(frozen=True, slots=True)
class Excuses:
    """`known` gives a reason by id, and `ignore` lists needs. They hold for one run: stored marks do not count."""

    known: Mapping[str, str] = field(default_factory=dict)
    ignore: frozenset[Need] = frozenset()

    def applied_to(self, finding: Finding) -> Finding:
        is_ignored = not self.ignore.isdisjoint(finding.failure.needs)
        return replace(finding, known=self.known.get(finding.id, ""), is_ignored=is_ignored)
