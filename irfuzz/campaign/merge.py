"""Joining the output folders of shards. Merging the same folders again changes nothing."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, replace
from itertools import islice
from pathlib import Path

from irfuzz.campaign.store.corpus import Corpus
from irfuzz.campaign.store.coverage_map import CoverageMap
from irfuzz.campaign.store.excuses import STANDING, Excuses
from irfuzz.campaign.store.finding import Finding, State
from irfuzz.campaign.store.folder import Render, Store
from irfuzz.campaign.store.gaps import Gap, Reason
from irfuzz.campaign.store.joining import renamed, seniority
from irfuzz.campaign.store.statistics import (
    MAX_SAMPLES,
    MachineCoverage,
    PassCoverage,
    Sample,
    Statistics,
    TargetStatistics,
)
from irfuzz.campaign.store.waiting import Waiting
from irfuzz.campaign.summary import Summary
from irfuzz.errors import InputError

# Where shards disagree the later state here wins: a finding is fixed only if none saw it fail.
_GRAVITY = [State.NOT_REPLAYED, State.FIXED, State.NEW, State.STILL_FAILING]
_MOST_NAMED = 20


def merge(folders: Sequence[Path], out: Path, render: Render, excuses: Excuses, expected: int = 0) -> Summary:
    """What `out` holds already is kept, but the shards have the last word on a finding's state.

    `expected` is the N of `--shard K/N`, if the caller knows it. The shards that are there tell it too.
    """
    shards = [Store(folder) for folder in {folder.resolve(): folder for folder in folders}.values()]
    store = Store(out)
    for shard in shards:
        if not (shard.out / "findings").is_dir() and shard.statistics() is None:
            raise InputError(f"{shard.out}: not an output folder of irfuzz, since it has no findings and no statistics")
    theirs, earlier = [finding for shard in shards for finding in shard.findings()], store.findings()
    keepers = _keepers([*theirs, *earlier])
    copies: dict[str, list[Finding]] = {}
    for finding in theirs:
        copies.setdefault(keepers[finding.id].id, []).append(renamed(finding, keepers[finding.id].cause))
    waiting = _merge_waiting(store, shards)
    # A shard has minimized the corpus that it started from, so its own replaces that one.
    corpora = {corpus.file: corpus for corpus in store.corpora()} | _merge_corpora(shards)
    recorded = {shard.out: shard.statistics() for shard in shards}
    parts = [part for part in recorded.values() if part]
    statistics = _merge_statistics(parts)
    kept, maps = _merge_kept(shards, store), _merge_maps(shards, recorded)
    for reached in maps:
        reached.describe(statistics)
    statistics.mishaps = [*_inherited_gaps(recorded), *_missing_shards(parts, expected)]
    store.statistics()  # a newer format is refused before anything is written

    findings, unseen = [], [each for each in earlier if keepers[each.id].id not in copies]
    for id, group in sorted(copies.items()):
        stored = [renamed(each, keepers[id].cause) for each in earlier if keepers[each.id].id == id]
        findings.append(_merge_finding(group, stored, excuses))
    findings += _not_replayed(unseen, findings, statistics, excuses)
    news = [each for each in findings if each.state is not State.FIXED or each.fixed_at >= statistics.started]
    others = sum(each.fails_the_run for each in unseen if each.pass_name not in statistics.by_pass())
    summary = Summary(statistics, news, out, others=others)
    store.prepare()
    for finding in findings:
        store.put(finding, render)
    for finding in earlier:
        if keepers[finding.id].id != finding.id and keepers[finding.id].id in copies:
            store.remove(finding)
    for change in waiting:
        store.update_waiting(change)
    for corpus in corpora.values():
        store.write(corpus.file, corpus.dumps())
    store.change(kept | {name: text for reached in maps for name, text in reached.files().items()})
    for path in (path for shard in shards for path in shard.out.glob("errors/*.txt")):
        store.write(f"errors/{path.name}", path.read_text(errors="replace"))
    runs = [*(run for part in parts for run in part.history[:-1]), summary.as_past_run()] if parts else []
    store.record(statistics, *runs)
    return summary


def _keepers(findings: list[Finding]) -> dict[str, Finding]:
    """By id, the finding that stands for all those with which it shares a cause, directly or through others."""
    groups: dict[str, list[Finding]] = {}
    for finding in findings:
        others = {id(group): group for each in finding.ids if (group := groups.get(each))}
        joined = [finding, *(member for group in others.values() for member in group)]
        groups |= {each: joined for member in joined for each in member.ids}
    return {each: min(group, key=seniority) for each, group in groups.items()}


def _merge_waiting(store: Store, shards: list[Store]) -> list[Waiting]:
    """What any shard has settled is settled."""
    store.waiting()
    merged: dict[str, Waiting] = {}
    for part in (part for shard in shards for part in shard.waiting()):
        whole = merged.setdefault(part.pass_name, Waiting(part.pass_name))
        whole.failures |= part.failures
        whole.settled += part.settled
    return [*merged.values()]


def _inherited_gaps(recorded: Mapping[Path, Statistics | None]) -> Iterator[Gap]:
    """A run records its statistics as it starts, so a folder with none is of one that never got going."""
    for folder, part in recorded.items():
        for gap in part.mishaps if part else [Gap(Reason.UNFINISHED)]:
            is_own = part is None or part.shard  # else an earlier merge has named the shard
            yield replace(gap, detail=": ".join(filter(None, (str(folder), gap.detail)))) if is_own else gap


def _missing_shards(parts: list[Statistics], expected: int) -> Iterator[Gap]:
    seen = {part.shard for part in parts}
    totals = {int(n) for shard in seen if (n := shard.partition("/")[2]).isdecimal()}
    for total in sorted(totals | {expected}):
        if count := total - sum(shard.endswith(f"/{total}") for shard in seen):
            names = (name for k in range(1, total + 1) if (name := f"{k}/{total}") not in seen)
            yield Gap(Reason.MISSING_SHARD, "", count, ", ".join(islice(names, _MOST_NAMED)))


def _not_replayed(
    unseen: list[Finding], merged: list[Finding], statistics: Statistics, excuses: Excuses
) -> list[Finding]:
    """The open findings of the shards' passes that no shard had. An unreduced one gives way to its reduced form."""
    passes, kinds = statistics.by_pass(), {(each.pass_name, each.kind) for each in merged}
    return [
        excuses.applied_to(replace(each, state=State.NOT_REPLAYED))
        for each in unseen
        if each.pass_name in passes and each.state is not State.FIXED
        if each.is_reduced or (each.pass_name, each.kind) not in kinds
    ]


def _merge_finding(copies: list[Finding], earlier: list[Finding], excuses: Excuses) -> Finding:
    state = max((copy.state for copy in copies), key=_GRAVITY.index)
    best = min((copy for copy in copies if (copy.state is State.FIXED) == (state is State.FIXED)), key=lambda f: f.rank)
    every = [*copies, *earlier]
    alike = [c for c in copies if c.is_reduced and (c.state, c.narrowed_pass) == (best.state, best.narrowed_pass)]
    best = best.with_reproducers(each for copy in (best, *alike) for each in copy.reproducers)
    best.other_causes = sorted({cause for copy in every for cause in copy.other_causes})
    runs: Counter[str] = Counter()
    for copy in every:
        runs |= Counter(copy.runs)
    best = excuses.applied_to(best)
    is_standing = all(copy.known == STANDING for copy in copies if copy.state is state)
    return replace(
        best,
        known=best.known or STANDING * is_standing,
        state=state,
        count=runs.total() + max(copy.count - sum(copy.runs.values()) for copy in every),
        runs=dict(sorted(runs.items())),
        first_seen=min(copy.first_seen for copy in every),
        last_seen=max(copy.last_seen for copy in every),
    )


def _merge_corpora(shards: list[Store]) -> dict[str, Corpus]:
    corpora: dict[str, Corpus] = {}
    for corpus in (corpus for shard in shards for corpus in shard.corpora()):
        corpora.setdefault(corpus.file, corpus).update(corpus.entries)
    return corpora


def _merge_kept(shards: list[Store], store: Store) -> dict[str, str | None]:
    """A shard that started from a folder of the store has reduced and pruned it, so what it dropped goes."""
    had, has = store.kept(), {path: text for shard in shards for path, text in shard.kept().items()}
    inherited = {path.rpartition("/")[0] for path in had.keys() & has.keys()}
    dropped = dict.fromkeys(path for path in had.keys() - has.keys() if path.rpartition("/")[0] in inherited)
    return dropped | {path: text for path, text in has.items() if path not in had}


def _merge_maps(shards: list[Store], recorded: Mapping[Path, Statistics | None]) -> list[CoverageMap]:
    """Of the shards' last runs. A map of another pass is left from an earlier one."""
    maps: dict[str, CoverageMap] = {}
    for shard in shards:
        traced = part.machine_coverage if (part := recorded[shard.out]) else {}
        for each in shard.coverage_maps():
            if each.pass_name in traced and traced[each.pass_name].functions:
                maps.setdefault(each.pass_name, each).absorb(each)
    return list(maps.values())


def _merge_statistics(parts: list[Statistics]) -> Statistics:
    """Shards ran side by side."""
    if not parts:
        return Statistics()
    targets: dict[tuple[str, str, str], TargetStatistics] = {}
    coverage: dict[str, PassCoverage] = {}
    machine: dict[str, MachineCoverage] = {}
    for part in parts:
        for target in part.targets:
            key = target.pass_name, target.strategy, target.engine
            total = targets.setdefault(key, TargetStatistics(*key))
            total.counts.add(target.counts)
            total.corpus = max(total.corpus, target.corpus)
        for name, lines in part.coverage.items():
            coverage[name] = coverage.get(name, lines).joined(lines)
        for name, each in part.machine_coverage.items():
            joined = machine.setdefault(name, MachineCoverage())
            joined.kept, joined.trouble = max(joined.kept, each.kept), joined.trouble or each.trouble
            joined.scouts += each.scouts
            if each.focus_cases is not None:
                joined.focus_cases = (joined.focus_cases or 0) + each.focus_cases
    return Statistics(
        started=min(part.started for part in parts),
        command="\n".join(dict.fromkeys(part.command for part in parts if part.command)),
        directory=parts[0].directory,
        seed=parts[0].seed,
        jobs=sum(part.jobs for part in parts),
        seconds=max(part.seconds for part in parts),
        reduce_seconds=sum(part.reduce_seconds for part in parts),
        targets=list(targets.values()),
        coverage=coverage,
        machine_coverage=machine,
        samples=_merge_samples([part.samples for part in parts]),
    )


def _merge_samples(series: list[list[Sample]]) -> list[Sample]:
    """Shards find the same bugs and blocks, so those do not add up: the most that one had is a lower bound."""
    times = sorted({sample.seconds for samples in series for sample in samples}, reverse=True)
    merged = []
    for seconds in reversed(times[:: len(times) // MAX_SAMPLES + 1]):
        ends = (bisect_right(samples, seconds, key=lambda sample: sample.seconds) for samples in series)
        latest = [astuple(samples[end - 1]) for samples, end in zip(series, ends, strict=True) if end]
        _, cases, changed, failed, findings, blocks = zip(*latest, strict=True)
        merged.append(Sample(seconds, sum(cases), sum(changed), sum(failed), max(findings), max(blocks)))
    return merged
