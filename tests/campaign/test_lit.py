"""Lit tests as they are: which commands their RUN lines give, and what `check --lit` makes of them."""

import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from irfuzz.check.subjects.lit import WholeModule
from irfuzz.llvm.lit.skips import Reason
from irfuzz.llvm.lit.steps import Skipped, Step, steps_of
from irfuzz.llvm.lit.vocabulary import vocabulary_of

FOLDS = "define i8 @f(i8 %x) {\n  %y = add i8 %x, 0\n  ret i8 %y\n}\n"
BUGS = Path(__file__).parents[2] / "corpora" / "llvm-bugs"


@pytest.fixture(scope="module")
def read(tool):
    vocabulary = vocabulary_of(tool("opt-22"))
    return lambda text: list(steps_of(text, vocabulary, lambda: vocabulary_of(tool("llc-22"))))


@pytest.mark.parametrize(
    ("lines", "routes"),
    [
        ("opt <%s -passes='sroa<modify-cfg>' -S 2>&1 | FileCheck %s", [["opt:sroa<modify-cfg>"]]),
        ("opt %s -passes=gvn \\\n; RUN: -mtriple aarch64 -o - | not grep x", [["opt:gvn -mtriple=aarch64"]]),
        ("llvm-as < %s | opt -basic-aa -dse -O2 | llvm-dis", [["opt:dse,O2"]]),
        ("opt -p dce %s | opt -passes=gvn -disable-output", [["opt:dce"], ["opt:dce", "opt:gvn"]]),
        ("opt -passes=dce %s -o %t.bc\n; RUN: opt -passes=gvn %t.bc", [["opt:dce"], ["opt:dce", "opt:gvn"]]),
        ("opt -passes=dce %s > %t && opt -passes=gvn < %t > %t", [["opt:dce"], ["opt:dce", "opt:gvn"]]),
        ("%opt -load-pass-plugin %S/a.so -passes=dce -stats -debug-only dce -save-stats %s", [["opt:dce"]]),
        ("opt -passes=dce -pass-remarks-output /a -info-output-file=/b -attributor-dump-dep-graph %s", [["opt:dce"]]),
        ("%if x86-registered-target %{ %{go} -mtriple=x86_64 | FileCheck %s %}", [["opt:dce -mtriple=x86_64"]]),
        ("opt %s %if a %{ -O1 %} %else %{ %if !b %{ -O2 %} %else %{ -O3 %} %}", [["opt:O1"], ["opt:O3"]]),
        ("%{go}\n; REDEFINE: %{pass} = gvn\n; RUN: %{go}\n; END.\n; RUN: opt -O1 %s", [["opt:dce"], ["opt:gvn"]]),
    ],
)
def test_the_commands_of_a_line(read, lines, routes):
    steps = read(f"; DEFINE: %{{pass}} = dce\n; DEFINE: %{{go}} = opt -passes=%{{pass}} %s\n; RUN: {lines}\n")
    assert [[*step.before, step.pass_name] for step in steps] == routes


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("FileCheck %s < %t", Reason.NO_OPT),
        ("opt -passes='print<loops>' -disable-output %s", Reason.NO_TRANSFORM),
        ("opt -passes=dce %s\n; RUN: opt -S -passes=dce < %s", Reason.REPEAT),
        ("not --crash opt -passes=dce %s", Reason.MEANT_TO_FAIL),
        ("opt -passes=dce %s\n; XFAIL: *", Reason.MEANT_TO_FAIL),
        ("opt -passes='function(dce),asan' %s", Reason.MEANT_TO_CHANGE),
        ("opt -passes=loop-flatten -loop-flatten-assume-no-overflow %s", Reason.MEANT_TO_CHANGE),
        ("%if asserts %{ opt -passes=dce %s", Reason.UNREADABLE_LINE),
        ("opt -passes='dce %s", Reason.UNREADABLE_LINE),
        ("opt '-passes=dce -o=file' %s", Reason.UNREADABLE_LINE),
        ("sed s/a/b/ %s | opt -passes=dce", Reason.OTHER_INPUT),
        ("opt -passes=dce %s @flags", Reason.OTHER_INPUT),
        ("opt -passes=dce %s -o %t\n; RUN: sed s/a/b/ %s > %t\n; RUN: opt -passes=gvn %t", Reason.OTHER_INPUT),
        ("opt -passes=dce -exec-on-ir-change=true %s", Reason.REACHES_OUT),
        ("opt -passes=dce -lowertypetests-write-summary file %s", Reason.REACHES_OUT),
        ("opt -passes=dot-cfg %s", Reason.REACHES_OUT),
        ("opt -passes=dce -no-such-flag %s", Reason.REJECTED),
    ],
)
def test_why_a_line_is_skipped(read, lines, reason):
    assert read(f"; RUN: {lines}\n")[-1].reason is reason


WORDS = "opt | && ; < > 2>&1 %s %t -o -o=x --o - -S -passes=dce -passes -load x.so -mtriple -mcpu=x ' \" \\ @x not cat"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8))
def test_no_line_gives_opt_a_file_or_plugin(read, words):
    for step in read(f"; RUN: opt -passes=dce %s {' '.join(words)}\n"):
        assert isinstance(step, Step | Skipped)
        if isinstance(step, Step):
            flags = shlex.split(step.pass_name.partition(" -")[2] and "-" + step.pass_name.partition(" -")[2])
            assert all(flag.startswith(("-mtriple=", "-mcpu=")) for flag in flags)


def test_a_folder_is_checked_and_nothing_else_runs(irfuzz, tool):
    Path("tests/Inputs").mkdir(parents=True)
    Path("tests/Inputs/data.ll").write_text("; RUN: opt -passes=no-such-pass %s\n")
    Path("mine").write_text("kept")
    lines = ["opt -passes=instsimplify %s -o mine | touch ran", "touch ran", "opt -passes=tsan %s"]
    Path("tests/a.ll").write_text("".join(f"; RUN: {line}\n" for line in lines) + FOLDS)
    ran = irfuzz(f"check --lit tests --opt {tool('opt-22')} --jobs 1 --json")
    assert ran.status == 0
    assert [(row["line"], row["pass"], row["verdict"], row["changed"]) for row in ran.rows] == [
        (1, "opt:instsimplify", "ok", True)
    ]
    assert "Skipped 2 RUN lines" in ran.err
    assert Path("mine").read_text() == "kept"
    assert not Path("ran").exists()


def test_the_later_command_of_a_pipe_is_the_one_blamed(irfuzz, tool):
    line = "; RUN: opt -passes=instnamer < %s | opt -S -passes=bdce | FileCheck %s\n"
    Path("a.ll").write_text(line + (BUGS / "bdce-stale-range.ll").read_text())
    ran = irfuzz(f"check --lit a.ll --opt {tool('opt-22')} --jobs 1 --json")
    assert ran.status == 1
    assert [row["pass"] for row in ran.rows if row["verdict"] == "miscompile"] == ["opt:bdce"]


def test_local_functions_are_judged_through_their_callers(irfuzz, tool):
    callee = "define internal i8 @g(i8 %x, i8 %dead) {\n  ret i8 %x\n}\n"
    caller = "define i8 @f(i8 %x) {\n  %y = call i8 @g(i8 %x, i8 1)\n  ret i8 %y\n}\n"
    Path("a.ll").write_text("; RUN: opt -passes=deadargelim %s\n" + callee + callee.replace("@g", "@unused") + caller)
    ran = irfuzz(f"check --lit a.ll --opt {tool('opt-22')} --jobs 1 --json")
    assert (ran.status, [(row["function"], row["verdict"]) for row in ran.rows]) == (0, [("f", "ok")])


def test_a_pass_that_needs_a_target_gets_that_of_the_file(irfuzz, tool):
    Path("a.ll").write_text('; RUN: opt -passes=expand-memcmp %s\ntarget triple = "x86_64--"\n' + FOLDS)
    ran = irfuzz(f"check --lit a.ll --opt {tool('opt-22')} --jobs 1 --json")
    assert ran.json["pass"] == "opt:expand-memcmp -mtriple=x86_64--"


def test_invalid_output_is_a_failure_and_a_lost_line_a_gap(irfuzz, tool):
    Path("a.ll").write_text("; RUN: opt -passes=reg2mem %s\n" + (BUGS / "lifetime-marker-on-reload.ll").read_text())
    Path("b.ll").write_text("; RUN: opt -passes=instsimplify %s\n; RUN: opt -passes=no-such-pass %s\n" + FOLDS)
    ran = irfuzz(f"check --lit a.ll --opt {tool('opt-22')} --jobs 1 --json")
    assert (ran.status, ran.json["verdict"]) == (1, "invalid-ir")
    assert irfuzz(f"check --lit b.ll --opt {tool('opt-22')} --jobs 1").status == 3


def test_a_named_function_is_taken_whatever_becomes_of_it_or_the_others(irfuzz, tool):
    too_wide = FOLDS.replace("i8", "i9000").replace("@f", "@wide")
    Path("a.ll").write_text("; RUN: opt -passes=instsimplify %s\n" + FOLDS + too_wide)
    Path("b.ll").write_text("; RUN: opt -passes=reg2mem %s\n" + (BUGS / "lifetime-marker-on-reload.ll").read_text())
    for file, name, status, verdict in (
        ("a", "f", 0, "ok"),
        ("a", "wide", 3, "unsupported"),
        ("b", "f", 1, "invalid-ir"),
    ):
        ran = irfuzz(f"check --lit {file}.ll --function {name} --opt {tool('opt-22')} --jobs 1 --json")
        assert (ran.status, [row["verdict"] for row in ran.rows]) == (status, [verdict])


def test_a_broken_module_gets_a_row_though_irfuzz_fails_on_it(irfuzz, tool, monkeypatch):
    monkeypatch.delattr(WholeModule, "is_only_for_callers")
    Path("a.ll").write_text("; RUN: opt -passes=reg2mem %s\n" + (BUGS / "lifetime-marker-on-reload.ll").read_text())
    ran = irfuzz(f"check --lit a.ll --opt {tool('opt-22')} --jobs 1 --json")
    assert (ran.status, [row["verdict"] for row in ran.rows]) == (3, ["error"])


def test_each_file_is_mutated_under_its_own_lines(irfuzz, tool):
    Path("tests").mkdir()
    bug = (BUGS / "lifetime-marker-on-reload.ll").read_text()
    Path("tests/a.ll").write_text("; RUN: opt -passes=reg2mem %s\n" + bug)
    Path("tests/b.ll").write_text("; RUN: opt -passes=reg2mem,instsimplify -mtriple=aarch64 %s\n" + FOLDS)
    ran = irfuzz(f"run --lit --corpus tests --opt {tool('opt-22')} --cases 16 --seed 1 --jobs 1 --no-coverage --json")
    passes = ["opt:reg2mem", "opt:reg2mem,instsimplify -mtriple=aarch64"]
    assert [(each["pass_name"], each["counts"]["cases"]) for each in ran.json["targets"]] == [(p, 8) for p in passes]
    assert (ran.status, {each["pass"] for each in ran.json["findings"]}) == (1, {passes[0]})
