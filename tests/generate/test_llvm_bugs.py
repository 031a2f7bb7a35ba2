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
    return dict(re.findall(r"^; (pass|kind|releases|native|valgrind): (.*)$", path.read_text(), re.MULTILINE))


@cache
def subject(pass_name, opt, valgrind):
    return load_subject(pass_name, SubjectOptions(opt=opt, valgrind=valgrind))


@pytest.mark.parametrize(
    ("path", "release"),
    [(path, release) for path in BUGS for release in header(path)["releases"].split()],
    ids=lambda value: getattr(value, "stem", value),
)
def test_the_bug_is_caught_in_each_release_that_has_it(tool, path, release):
    function, known = ir.load(path.read_text(), path.name).function("f"), header(path)
    # Whether a stray read crashes depends on what lies there. Memcheck sees it every time.
    valgrind = release in known.get("valgrind", "").split() and bool(tool("valgrind"))
    (outcome,) = subject(known["pass"], tool(f"opt-{release}"), valgrind).examine([function], thorough=True)
    assert outcome.failures
    assert outcome.failures[0].kind in known["kind"].split()


def test_the_manual_lists_each_bug_with_its_releases():
    rows = re.findall(
        r"^\| `([\w-]+)` \| [^|]* \| ([\d ]+) \|", (ROOT / "docs" / "llvm-bugs.md").read_text(), re.MULTILINE
    )
    assert dict(rows) == {path.stem: header(path)["releases"] for path in BUGS}
