"""The findings that the user lets stand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from irfuzz.campaign.store.finding import Finding, finding_id
from irfuzz.check.outcome import Failure, Kind, Need

STANDING = "standing: the baseline has it too"  # stored as the `known` of a finding that the user has not listed


@dataclass(frozen=True, slots=True)
class Excuses:
    """`known` gives a reason by id, and `ignore` lists needs. They hold for one run: stored marks do not count.

    A lost optimization is ignored too, unless the user asked to `fail_on_missed`.
    """

    known: Mapping[str, str] = field(default_factory=dict)
    ignore: frozenset[Need] = frozenset()
    fail_on_missed: bool = False

    def ignores(self, failure: Failure) -> bool:
        is_tolerated = failure.kind is Kind.MISSED_OPTIMIZATION and not self.fail_on_missed
        return is_tolerated or not self.ignore.isdisjoint(failure.needs)

    def applied_to(self, finding: Finding) -> Finding:
        failing = [each.failure for each in finding.reproducers if not each.is_fixed]
        is_ignored = all(map(self.ignores, failing))
        reason = next((self.known[id] for id in finding.ids if id in self.known), "")
        return replace(finding, known=reason, is_ignored=is_ignored)

    def known_shapes(self, finding: Finding) -> list[str]:
        """Those under whose ids it is listed: without a culprit, a finding is named after its shape."""
        shapes = (each.shape for each in finding.reproducers)
        return [shape for shape in shapes if finding_id(finding.pass_name, finding.kind, shape) in self.known]
