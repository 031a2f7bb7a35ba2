"""`irfuzz review` in a git checkout."""

import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from irfuzz.campaign.patch import Patch

RIGHT_CASE = """; RUN: opt -passes=dce -S %s | FileCheck %s
define i8 @f(i8 %x) {
  %low = and i8 %x, 127
  %y = ashr i8 %low, 1
  ret i8 %y
}
"""


def git(*words):
    subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *words], check=True)


def commit(**files):
    for name, text in files.items():
        Path(name.replace("_", ".")).write_text(text)
    git("add", "-A")
    git("commit", "-qm", "a change")


@pytest.fixture
def review(irfuzz, tool):
    """The patched build takes every `ashr` for an `lshr`."""
    opt = tool("opt-22")
    Path("new").write_text(f'#!/bin/sh\ncase "$*" in *dce*) sed s/=.ashr/=\\ lshr/;; *) cat;; esac | {opt} "$@"\n')
    Path("new").chmod(0o755)
    git("init", "-q")
    commit(old_ll=RIGHT_CASE.replace("127", "-1"))
    return lambda more="", new="./new": irfuzz(
        f"review --opt {new} --baseline {opt} --cases 24 --seed 1 --jobs 1 {more}"
    )


def test_a_wrong_fold_is_found_from_a_test_of_its_right_case(review):
    commit(new_ll=RIGHT_CASE)
    ran = review()
    assert ran.status == 1
    assert ran.out == Path("irfuzz-out/review.md").read_text()
    assert "1 test changed" in ran.out
    assert "(1 ok)" in ran.out
    assert "### Found by fuzzing" in ran.out
    assert "lshr" in ran.out


def test_a_patch_that_affects_nothing_is_no_success(review, tool):
    assert review("HEAD").status == 3
    assert review("no-such-branch").status == 2
    commit(new_ll=RIGHT_CASE)
    ran = review("HEAD~1", new=tool("opt-22"))
    assert ran.status == 3
    assert "incomplete" in ran.out.splitlines()[0]


def test_what_a_test_says_stays_text(review):
    hostile = "@someone `<img> [a](b) ``` **x**"
    wrong = RIGHT_CASE.replace("127", "-1").replace("@f", f'@"{hostile}"')
    Path("` <b>.ll").write_text(f"; RUN: opt -passes=dce '-{hostile}' %s\n{wrong}")
    ran = review("HEAD")
    assert ran.status == 1
    assert "### In the changed tests" in ran.out
    inline = [child for token in MarkdownIt().parse(ran.out) for child in token.children or ()]
    assert sum("@someone" in token.content for token in inline if token.type == "code_inline") >= 2
    assert not [token for token in inline if token.type != "code_inline" and set(token.content) & set("<[@")]
    assert not [token for token in inline if token.type in ("html_inline", "link_open", "image")]


def test_a_patch_is_what_the_branch_changed(monkeypatch):
    lines = [f"line {number}\n" for number in range(1, 11)]
    git("init", "-q", "-b", "trunk")
    commit(a_cpp="".join(lines), gone_ll="", same_ll="")
    git("branch", "topic")
    commit(later_ll="")
    git("switch", "-q", "topic")
    git("rm", "-q", "gone.ll")
    commit(a_cpp="".join([*lines[:2], "new\n", "new\n", *lines[3:7], *lines[8:]]))
    for name in "sub/new test.ll", "sub/Inputs/data.ll", "out/findings/a/src.ll":
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("\n")
    monkeypatch.chdir("sub")
    patch = Patch.since("trunk", Path("../out"))
    assert list(patch.tests) == [Path("new test.ll")]
    assert patch.code == {Path("../a.cpp"): [range(3, 5), range(8, 10)]}
