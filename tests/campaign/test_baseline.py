"""A patch against its baseline: what it broke, what it lost, and what was broken before."""

import sys
from pathlib import Path

import pytest

import irfuzz as api
from irfuzz import ir
from irfuzz.check.cost import is_clearly_cheaper
from irfuzz.errors import InputError

PASS = """
from irfuzz import ir
from rules import SWAPPED, DROPPED

def fold(fn: ir.Function):
    for inst in list(fn.instructions()):
        if inst.opcode in DROPPED and inst.operands[0] is inst.operands[1]:
            inst.replace_with(inst.operands[0])
        elif inst.opcode in SWAPPED:
            inst.set_operands(inst.operands[::-1])
"""
BUGS = Path(__file__).parents[2] / "corpora" / "llvm-bugs"
RUN = "run --pass new/p.py:fold --baseline old/p.py:fold --strategy s.toml --cases 80 --seed 1 --jobs 1 --no-jit --json"


@pytest.fixture
def versions(monkeypatch):
    """Two copies of a pass, which differ only in a file beside it."""

    def write(old, new, dropped=("", "")):
        monkeypatch.delitem(sys.modules, "rules", raising=False)
        Path("s.toml").write_text(Path("tiny.toml").read_text().replace('"xor"', '"shl", "and"'))
        for folder, swapped, drops in zip(("old", "new"), (old, new), dropped, strict=True):
            Path(folder).mkdir()
            Path(folder, "p.py").write_text(PASS)
            Path(folder, "rules.py").write_text(f"SWAPPED, DROPPED = {swapped.split()}, {drops.split()}")

    return write


def function(name, *operations):
    body = "".join(f"  %v{n + 1} = {each} i8 %v{n}, %y\n" for n, each in enumerate(operations))
    return f"define i8 @{name}(i8 %v0, i8 %y) {{\n{body}  ret i8 %v{len(operations)}\n}}\n"


def test_only_the_new_bug_is_found_and_its_reproducer_is_right_in_the_baseline(irfuzz, versions):
    versions("sub", "sub shl")
    ran = irfuzz(RUN)
    assert ran.status == 1
    assert ran.json["standing"] > 0
    assert 0 < ran.json["affected"] < ran.json["compared"] == 80
    for finding in ran.json["findings"]:
        source = Path(finding["dir"], "src.ll").read_text()
        assert " shl " in source
        assert " sub " not in source


def test_each_function_is_unaffected_standing_right_or_broken(irfuzz, versions):
    versions("sub", "sub add shl")
    cases = {"unaffected": ["sub"], "standing": ["sub", "add"], "ok": ["add"], "miscompile": ["shl"]}
    Path("a.ll").write_text("".join(function(name, *each) for name, each in cases.items()))
    line = "check a.ll --pass new/p.py:fold --baseline old/p.py:fold --jobs 1 --no-jit --json"
    ran = irfuzz(line)
    assert (ran.status, [row["verdict"] for row in ran.rows]) == (1, list(cases))
    assert irfuzz(f"{line} --function standing --function unaffected").status == 0
    assert irfuzz(f"{line} --function unaffected").status == 3


def test_a_stored_finding_that_the_baseline_has_is_not_fixed_and_fails_nothing(irfuzz, versions):
    versions("sub", "sub add")
    assert irfuzz(RUN.replace("--baseline old/p.py:fold", "")).status == 1
    ran = irfuzz(RUN)
    assert (ran.status, ran.json["fixed"]) == (0, [])
    assert [each["known"] for each in ran.json["findings"]] == ["standing: the baseline has it too"]
    assert irfuzz("merge irfuzz-out --out merged").status == 0
    Path("irfuzz-out").rename("with-baseline")
    assert irfuzz(RUN.replace("--baseline old/p.py:fold", "--out merged")).status == 1
    assert irfuzz("merge with-baseline merged --out both").status == 1


def test_a_lost_fold_is_reported_and_fails_only_on_request(irfuzz, versions):
    versions("", "", dropped=("and", ""))
    ran = irfuzz(RUN)
    assert ran.status == 0
    (finding,) = ran.json["findings"]
    assert (finding["kind"], finding["instructions"]) == ("missed-optimization", 2)
    assert irfuzz(f"{RUN} --fail-on-missed").status == 1
    replay = f"replay {finding['dir']} --pass new/p.py:fold"
    assert [irfuzz(f"{replay} {more}").status for more in ("--baseline old/p.py:fold", "")] == [1, 3]
    assert irfuzz(f"{replay} --baseline new/p.py:fold").status == 0


def test_a_wrong_fold_that_is_taken_away_is_no_loss(irfuzz, versions):
    versions("", "", dropped=("add", ""))
    ran = irfuzz(f"{RUN} --fail-on-missed")
    assert (ran.status, ran.json["findings"]) == (0, [])


@pytest.mark.parametrize(("lane", "verdict"), [("1", "missed-optimization"), ("poison", "ok")])
def test_a_fold_of_code_that_is_never_defined_is_no_loss(irfuzz, tool, lane, verdict):
    body = f"%y = udiv <2 x i8> %x, <i8 1, i8 {lane}>\nret <2 x i8> %y"
    Path("f.ll").write_text(f"define <2 x i8> @f(<2 x i8> %x) {{\n{body}\n}}")
    ran = irfuzz(f"check f.ll --pass opt:dce --opt {tool('opt-22')} --baseline opt:instcombine --json")
    assert [row["verdict"] for row in ran.rows] == [verdict]


def test_the_same_build_on_both_sides_checks_nothing(irfuzz, tool):
    Path("pyproject.toml").write_text(f'[tool.irfuzz]\nopt = "{tool("opt-22")}"\nbaseline = "{tool("opt-22")}"\n')
    corpus = BUGS / "lifetime-marker-on-reload.ll"
    ran = irfuzz(f"run --pass opt:reg2mem --corpus {corpus} --cases 8 --seed 1 --jobs 1 --no-coverage --json")
    assert (ran.status, ran.json["affected"], ran.json["findings"]) == (3, 0, [])
    assert ran.json["standing"] > 0
    assert "not-affected" in [gap["reason"] for gap in ran.json["gaps"]]


def test_a_crash_that_both_have_now_and_then_is_standing(irfuzz):
    for name, turn in ("new", 1), ("old", 7):
        dies = f'[ "$(wc -l < {name}.runs)" = {turn} ] && kill -SEGV $$'
        Path(name).write_text(f"#!/bin/sh\necho >> {name}.runs\n{dies}\ncat\n")
        Path(name).chmod(0o755)
        Path(f"{name}.runs").touch()
    Path("a.ll").write_text(function("f", "add"))
    assert irfuzz("check a.ll --pass cmd:./new --baseline cmd:./old --jobs 1 --json").json["verdict"] == "standing"


def test_lit_tests_against_an_older_release(irfuzz, tool):
    for name, pipeline in ("lifetime-marker-on-reload", "reg2mem"), ("tailcall-vector-accumulator", "tailcallelim"):
        Path(f"{name}.ll").write_text(f"; RUN: opt -passes={pipeline} %s\n" + (BUGS / f"{name}.ll").read_text())
    ran = irfuzz(f"check --lit . --opt {tool('opt-22')} --baseline {tool('opt-19')} --jobs 1 --json")
    assert (ran.status, [row["verdict"] for row in ran.rows]) == (1, ["invalid-ir", "standing"])


# Both releases add the exponents, which wrap. Only 22 moves the shuffle out of the way.
BEHIND_A_SHUFFLE = """
define <2 x half> @f(<2 x i32> range(i32 1, 2) %n, <2 x half> %x, <2 x half> %y) {
  %a = call <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half> %x, <2 x i32> %n)
  %b = shufflevector <2 x half> %a, <2 x half> %y, <2 x i32> <i32 0, i32 poison>
  %c = call <2 x half> @llvm.ldexp.v2f16.v2i32(<2 x half> %b, <2 x i32> splat (i32 2147483647))
  ret <2 x half> %c
}
"""


@pytest.mark.parametrize("is_old", [True, False])
def test_an_old_bug_that_the_patch_exposes_fails_and_is_called_so(irfuzz, tool, is_old):
    Path("f.ll").write_text(BEHIND_A_SHUFFLE if is_old else (BUGS / "clamp-through-flagged-select.ll").read_text())
    ran = irfuzz(f"reduce f.ll --pass opt:instcombine --opt {tool('opt-22')} --baseline {tool('opt-19')}")
    assert (ran.status, "an old bug" in ran.out) == (1, is_old)


def test_a_baseline_runs_without_the_pass_that_it_lacks(tool):
    keywords = {"opt": tool("opt-22"), "baseline": tool("opt-19"), "thorough": False}
    folds = "define i8 @f(i8 %x) {\n  %y = add i8 %x, 0\n  ret i8 %y\n}"
    assert not api.check_pass("opt:drop-unnecessary-assumes,instsimplify", folds, **keywords)
    with pytest.raises(InputError, match="the baseline: cannot find"):
        api.check_pass("opt:dce", folds, **keywords | {"baseline": "./missing"})


def swapping(*opcodes):
    def fold(fn: ir.Function):
        for inst in fn.instructions():
            if inst.opcode in opcodes:
                inst.set_operands(inst.operands[::-1])

    return fold


def test_the_fixture_takes_a_function_for_a_baseline(fuzz_pass):
    aim = {"opcodes": ["add", "sub"], "types": ["i8"], "size": 3, "cases": 60, "seed": 1, "jit": False}
    assert fuzz_pass(swapping("add", "sub"), "integer", baseline=swapping("sub"), **aim).standing > 0
    with pytest.raises(AssertionError, match="miscompile"):
        fuzz_pass(swapping("add", "sub"), "integer", baseline=swapping("add"), **aim)


TWO = function("f", "sdiv", "sub")
LOOP = """define i8 @f(i8 %v0, i8 %y) {{
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  {}
  %next = add i8 %i, %y
  %more = icmp ult i8 %next, %v0
  br i1 %more, label %loop, label %exit
exit:
  ret i8 %i
}}"""


@pytest.mark.parametrize(
    ("one", "other", "source", "is_cheaper"),
    [
        (function("f", "lshr"), function("f", "udiv"), function("f", "udiv"), True),
        (function("f", "udiv"), function("f", "lshr", "add", "and"), function("f", "udiv"), False),
        (function("f", "add"), function("f", "or"), function("f", "add"), False),
        (TWO, function("f", "sdiv", "sdiv").replace("%v1,", "%v0,"), TWO, False),
        (LOOP.format(""), *[LOOP.format("%k = mul i8 %y, %y")] * 2, True),
        (LOOP.format(""), LOOP.format("%k = add i8 %i, %y"), LOOP.format(""), False),
    ],
    ids=[
        "strength",
        "longer but quicker",
        "canonical form",
        "left for a later pass",
        "left in a loop",
        "perhaps unrolled",
    ],
)
def test_what_is_clearly_cheaper(one, other, source, is_cheaper):
    assert is_clearly_cheaper(*(ir.parse(text).function("f") for text in (one, other, source))) is is_cheaper
