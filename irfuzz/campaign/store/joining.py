"""Making one finding of two records of a bug."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from irfuzz.campaign.store.finding import Finding, State


def combine(old: Finding, new: Finding) -> Finding:
    """Under the id of `old` and with the state of `new`. The counts add up, and the best reproducers are kept."""
    is_outdated = old.state is State.FIXED or any(each.failure.source == old.failure.source for each in new.others)
    best, other = (new, old) if is_outdated or new.rank <= old.rank else (old, new)
    is_comparable = other.is_reduced and other.narrowed_pass == best.narrowed_pass and old.state is not State.FIXED
    return replace(
        best.with_reproducers([*best.reproducers, *other.reproducers * is_comparable]),
        cause=old.cause,
        other_causes=sorted({*old.causes, *new.causes} - {old.cause}),
        count=old.count + new.count,
        state=new.state,
        known=new.known,
        is_ignored=new.is_ignored,
        fixed_at=new.fixed_at,
        runs=dict(Counter(old.runs) + Counter(new.runs)),
        first_seen=min(old.first_seen, new.first_seen),
        last_seen=max(old.last_seen, new.last_seen),
    )


def renamed(finding: Finding, cause: str) -> Finding:
    """As a record of the finding with that cause. Its counts stay apart from that one's, whatever their runs."""
    if finding.cause == cause:
        return finding
    runs = Counter({f"{run} {finding.id}": count for run, count in finding.runs.items()})
    runs += Counter({finding.id: finding.count - runs.total()})
    return replace(finding, cause=cause, other_causes=sorted({*finding.causes} - {cause}), runs=dict(runs))


def absorb(keeper: Finding, gone: Finding) -> Finding:
    """Two findings that are one bug. Doing it again changes nothing."""
    gone = renamed(gone, keeper.cause)
    runs = Counter(gone.runs) - Counter(keeper.runs)
    return combine(
        keeper, replace(gone, count=runs.total(), runs=dict(runs), state=keeper.state, fixed_at=keeper.fixed_at)
    )


def seniority(finding: Finding) -> tuple[str, str]:
    """Of findings that are one bug, the least keeps its id."""
    return finding.first_seen, finding.id
