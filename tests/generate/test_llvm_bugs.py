"""Replays corpora/llvm-bugs, whose files say in their first lines where they fail and how."""

import re
from functools import cache
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.check.subjects.loading import SubjectOptions, load_subject

ROOT = Path(__file__).parents[2]
BUGS = sorted((ROOT / "corpora" / "llvm-bugs").glob("*.ll"))


def header(path):
    return dict(re.findall(r"^; (pass|kind|releases|native|asserts): (.*)$", path.read_text(), re.MULTILINE))


@cache
def subject(pass_name, **tools):
    return load_subject(pass_name, SubjectOptions(**tools))


@pytest.mark.parametrize(
    ("path", "release"),
    [(path, release) for path in BUGS if "asserts" not in header(path) for release in header(path)["releases"].split()],
    ids=lambda value: getattr(value, "stem", value),
)
def test_the_bug_is_caught_in_each_release_that_has_it(tool, path, release):
    function, known = ir.load(path.read_text(), path.name).function("f"), header(path)
    program = known["pass"].partition(":")[0]
    checked = subject(known["pass"], **{program: tool(f"{program}-{release}")})
    (outcome,) = checked.examine([function], thorough=program == "opt")  # a back end's few inputs do, and are quicker
    assert outcome.failures
    assert outcome.failures[0].kind in known["kind"].split()


@pytest.mark.parametrize("path", [path for path in BUGS if "asserts" in header(path)], ids=lambda path: path.stem)
def test_a_stray_read_is_caught_by_the_assertions_of_llvmlite(path):
    """Whether it crashes a release build, or even shows in memcheck, depends on what lies at that address."""
    function, known = ir.load(path.read_text(), path.name).function("f"), header(path)
    (outcome,) = load_subject(known["pass"].replace("opt:", "llvm:")).examine([function])
    assert outcome.failures[0].summary == f"assertion failed: {known['asserts']}"


def test_the_manual_lists_each_bug_with_its_releases():
    rows = re.findall(
        r"^\| `([\w-]+)` \| [^|]* \| ([\d ]+) \|", (ROOT / "docs" / "llvm-bugs.md").read_text(), re.MULTILINE
    )
    assert dict(rows) == {path.stem: header(path)["releases"] for path in BUGS}
