"""Replays corpora/llvm-bugs, whose files say in their first lines where they fail and how."""

import re
import runpy
from functools import cache
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.check.ranking import ranked
from irfuzz.check.subjects.loading import SubjectOptions, load_subject

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "make_llvm_bugs.py"))
BUGS = SCRIPT["bugs"]()


@cache
def subject(pass_name, **options):
    return load_subject(pass_name, SubjectOptions(**options))


def function_of(bug):
    return ir.load(bug.path.read_text(), bug.path.name).function("f")


@pytest.mark.parametrize(
    ("bug", "release"),
    [
        pytest.param(bug, release, id=f"{bug.path.stem}-{release}")
        for bug in BUGS
        if not bug.asserts
        for release in bug.releases
    ],
)
def test_the_bug_is_caught_in_each_release_that_has_it(tool, bug, release):
    program = bug.pass_name.partition(":")[0]
    options = {program: tool(f"{program}-{release}")} | ({"time_limit": 1} if "hang" in bug.kinds else {})
    checked = subject(bug.pass_name, **options)
    (outcome,) = checked.examine([function_of(bug)])
    if not outcome.failures:  # a run's few inputs mostly do, and are quicker
        (outcome,) = checked.examine([function_of(bug)], thorough=True)
    assert outcome.failures
    assert outcome.failures[0].kind in bug.kinds
    if release == bug.releases[-1]:
        failure = ranked(outcome.failures[0])
        assert (failure.severity, list(failure.needs)) == (bug.severity, bug.needs)


@pytest.mark.parametrize("bug", [bug for bug in BUGS if bug.asserts], ids=lambda bug: bug.path.stem)
def test_the_bug_is_caught_by_the_assertions_of_llvmlite(bug):
    """Whether a release build shows it, even under memcheck, is a matter of luck."""
    (outcome,) = subject(bug.pass_name.replace("opt:", "llvm:")).examine([function_of(bug)])
    failure = ranked(outcome.failures[0])
    assert failure.summary.startswith(f"assertion failed: {bug.asserts}")
    assert (failure.severity, list(failure.needs)) == (bug.severity, bug.needs)


def test_the_tracker_was_searched_for_each_bug_of_wrong_code():
    unsearched = [
        bug for bug in BUGS if bug.severity == "wrong-code" and not re.fullmatch(r"\d+|none found", bug.tracker)
    ]
    assert [bug.path.stem for bug in unsearched] == []


def test_the_page_is_current():
    assert SCRIPT["PAGE"].read_text() == SCRIPT["page"](), "run `python docs/make_llvm_bugs.py`"
