"""The work of `irfuzz review`: check the changed tests, aim at the changed lines, and fuzz."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from irfuzz import ir
from irfuzz.campaign.lit_examples import LitExamples
from irfuzz.campaign.loop import Campaign
from irfuzz.campaign.patch import Patch
from irfuzz.campaign.settings import Settings
from irfuzz.campaign.store.excuses import Excuses
from irfuzz.campaign.store.gaps import Reason
from irfuzz.check.outcome import Status
from irfuzz.check.subjects.loading import load_subject
from irfuzz.cli import check_lit, check_rows, check_tasks
from irfuzz.cli.check_rows import Row
from irfuzz.cli.process import Interruption
from irfuzz.coverage import Probe, Untraceable
from irfuzz.coverage.focus import NoSuchCode, find_focus
from irfuzz.ir.spelling import spell_name
from irfuzz.report.comment import Remark, Review, TestFailure
from irfuzz.report.files import finding_files
from irfuzz.report.terminal import Progress
from irfuzz.report.wording import counted, gap_text

_MOST_AIMED_AT = 20  # files; each costs a search through the line tables of a whole LLVM
_DEFINED = re.compile(r'^define [^@]*@("[^"]*"|[-\w$.]+)')


def review_patch(patch: Patch, settings: Settings) -> Review:
    review = Review(patch.base, len(patch.tests), settings.command)
    files = check_lit.of_tests(list(patch.tests), settings.options)
    with closing(check_tasks.rows(files, (), settings.jobs, check_rows.Progress(len(files)))) as checked:
        rows = list(checked)
    _note_rows(rows, Excuses(ignore=settings.ignore, fail_on_missed=settings.options.fail_on_missed), review)
    affected = {(row.file, row.pass_name, row.function) for row in rows if row.outcome and row.outcome.is_affected}

    def near_the_patch(file: Path, pass_name: str, functions: list[ir.Function]) -> list[ir.Function]:
        """A new test that the patch leaves alone shows where it should stop, and is as good as one that it changes."""
        new = _defined_at(file, patch.tests[file])
        near = [each for each in functions if (file, pass_name, each.name) in affected or spell_name(each.name) in new]
        return near or functions

    settings = LitExamples.read(patch.tests, settings.options, near_the_patch).added_to(settings)
    if settings.passes:
        _fuzz(replace(settings, focus=_focus(patch, settings, review)), review)
    else:
        review.gaps.append(Remark("No changed test has an opt command to fuzz. Name a pass with `--pass`."))
    return review


def _note_rows(rows: list[Row], excuses: Excuses, review: Review) -> None:
    skips = Counter(row.skip for row in rows if row.skip)
    review.notes += [Remark(check_rows.skips_text(skips))] * bool(skips)
    for row in rows:
        if row.skip:
            review.gaps += [Remark("Skipped", f"{row.place}: {row.skip}: {row.detail}")] * row.skip.leaves_a_gap
        elif row.outcome is None:
            review.gaps.append(Remark("Error", f"{row.place}: {row.detail}"))
        elif row.outcome.status is not Status.UNCHANGED:
            review.verdicts[row.verdict] += 1
            heeded = [failure for failure in row.outcome.failures if not excuses.ignores(failure)]
            review.failures += [TestFailure(row.place, row.pass_name, failure) for failure in heeded[:1]]
            if row.outcome.status in (Status.PARTIAL, Status.INCONCLUSIVE, Status.UNSUPPORTED):
                review.gaps.append(Remark(row.verdict.capitalize(), f"{row.place}: {row.detail}"))


def _defined_at(file: Path, spans: list[range]) -> set[str]:
    lines = file.read_text("utf-8", "replace").split("\n")
    changed = (line for span in spans for line in lines[span.start - 1 : span.stop - 1])
    return {found[1] for found in map(_DEFINED.match, changed) if found}


def _focus(patch: Patch, settings: Settings, review: Review) -> list[str]:
    """The changed lines that the patched build has code and line tables for."""
    spelled = {file: ",".join(f"{span.start}-{span.stop - 1}" for span in spans) for file, spans in patch.code.items()}
    places = [f"{file}:{lines}" for file, lines in spelled.items() if lines]
    program, found = load_subject("opt:verify", settings.options).program, []
    if places and program and settings.measure_coverage:
        with suppress(Untraceable), Probe(program) as probe:
            for place in places[:_MOST_AIMED_AT]:
                with suppress(NoSuchCode):
                    find_focus([place], probe.parts, "opt")
                    found.append(place)
    if missed := [place for place in places if place not in found]:
        review.notes.append(Remark("Not aimed at, for want of traced code with line tables", " ".join(missed)))
    return found


def _fuzz(settings: Settings, review: Review) -> None:
    campaign = Campaign(settings, finding_files)
    with Interruption() as interruption, Progress(settings) as progress:
        review.summary = campaign.run(progress.show, interruption.has_come)
    statistics = review.summary.statistics
    reached = sum(each.focus_cases or 0 for each in statistics.machine_coverage.values())
    review.notes += [Remark(f"{counted(reached, 'case')} reached", " ".join(settings.focus))] * bool(settings.focus)
    # The changed lines belong to one pass, and the tests may run others too.
    gaps = [gap for gap in statistics.gaps if not (reached and gap.reason is Reason.FOCUS_MISSED)]
    review.gaps += [Remark("Fuzzing", gap_text(gap)) for gap in gaps]
