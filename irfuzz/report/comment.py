"""review.md: what a patch broke, as a short comment for its pull request."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from irfuzz.campaign.store.finding import Finding, State
from irfuzz.campaign.summary import Summary
from irfuzz.check.outcome import Failure
from irfuzz.report import wording
from irfuzz.report.escapes import printable
from irfuzz.report.headline import headline
from irfuzz.report.markdown import code_block, code_span

_MOST_LISTED = 10
_MOST_SHOWN = 3
_LONGEST_LISTING = 2000  # characters; a comment on GitHub may have 65,536
_LONGEST_LINE = 300


class TestFailure(NamedTuple):
    """`place` is the test's file, line and function."""

    place: str
    pass_name: str
    failure: Failure


class Remark(NamedTuple):
    """`words` are irfuzz's own. What is `quoted` may come from anyone, so it must be no link and mention nobody."""

    words: str
    quoted: str = ""

    def __str__(self) -> str:
        return f"{self.words}: {_code(self.quoted)}" if self.quoted else self.words


@dataclass
class Review:
    """`verdicts` counts the tests' functions that the patch affected. `gaps` say what went unchecked."""

    base: str
    tests: int
    command: str
    verdicts: Counter[str] = field(default_factory=Counter)
    failures: list[TestFailure] = field(default_factory=list)
    summary: Summary | None = None
    notes: list[Remark] = field(default_factory=list)
    gaps: list[Remark] = field(default_factory=list)

    @property
    def has_failed(self) -> bool:
        return bool(self.failures or (self.summary and self.summary.failing))


def comment(review: Review) -> str:
    return printable("\n\n".join(_paragraphs(review))) + "\n"


def _paragraphs(review: Review) -> Iterator[str]:
    failing = review.summary.failing if review.summary else []
    others = [each for each in review.summary.findings if each not in failing] if review.summary else []
    if review.has_failed:
        yield "## irfuzz: this patch fails where its baseline does not"
    else:
        yield "## irfuzz: no new failure" + ", but the check was incomplete" * bool(review.gaps)
    yield _listed(list(_work(review)))
    if review.failures:
        yield "### In the changed tests"
        yield _listed([f"{_code(each.place)}: {_title(each.pass_name, each.failure)}" for each in review.failures])
    if failing:
        yield "### Found by fuzzing"
    for finding in failing[:_MOST_SHOWN]:
        yield f"**{_title(finding.narrowed_pass, finding.failure)}**"
        yield from _shown(finding)
    if rest := failing[_MOST_SHOWN:]:
        yield _listed(list(map(_line, rest)))
    if others := [each for each in others if each.state is not State.FIXED]:
        yield "### These do not fail the review"
        yield _listed(list(map(_line, others)))
    if review.gaps:
        yield "### Not checked"
        yield _listed(list(map(str, review.gaps)))
    yield f"To run it again: {code_span(review.command[: 4 * _LONGEST_LINE])}"


def _work(review: Review) -> Iterator[str]:
    verdicts = ", ".join(f"{count} {verdict}" for verdict, count in review.verdicts.most_common())
    tests = f"{wording.counted(review.tests, 'test')} changed since {code_span(review.base[:12])}"
    affected = f"the patch affects {wording.counted(review.verdicts.total(), 'function')}"
    affected += f" ({verdicts})" if verdicts else ""
    yield f"{tests}: {affected}" if review.tests else tests
    if review.summary:
        total, passes = review.summary.statistics.total, list(review.summary.statistics.by_pass())
        named = ", ".join(map(_code, passes[:_MOST_SHOWN])) + " and others" * (len(passes) > _MOST_SHOWN)
        yield f"Fuzzed {named} for {review.summary.statistics.seconds:.0f} s: {wording.effect_text(total)}"
    yield from map(str, review.notes)


def _shown(finding: Finding) -> Iterator[str]:
    failure = finding.failure
    pair = f"{failure.source.strip()}\n\n; becomes\n\n{failure.target.strip()}" if failure.target else failure.source
    for listing, language in (pair, "llvm"), (failure.elaboration, "text"):
        if 0 < len(listing) <= _LONGEST_LISTING:
            yield code_block(listing, language)
    yield f"Severity: {wording.severity_text(failure)}. Files: {code_span(f'findings/{finding.id}')}"


def _line(finding: Finding) -> str:
    return f"{_title(finding.narrowed_pass, finding.failure)} ({code_span(finding.id)})"


def _title(pass_name: str, failure: Failure) -> str:
    return f"{failure.kind} in {_code(pass_name)}: {_code(headline(failure))}"


def _listed(items: Sequence[str]) -> str:
    more = [f"and {len(items) - _MOST_LISTED} more"] * (len(items) > _MOST_LISTED)
    return "\n".join(f"- {item}" for item in [*items[:_MOST_LISTED], *more])


def _code(line: str) -> str:
    return code_span(line[:_LONGEST_LINE])
