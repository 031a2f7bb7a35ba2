import json
from pathlib import Path

import pytest

RUN = "run --pass mine.py:fold --strategy floats.toml --cases 60 --seed 1 --jobs 1 --json"
PASS = """
import os
from irfuzz import ir

def fold(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode == "fdiv":
            inst.flags |= {"nsz"}
        elif inst.opcode == "fsub" and os.path.exists("worse"):
            inst.opcode = "fadd"
"""
PAIR = (
    "define float @src(float %x) {\n%r = fdiv float 1.0, %x\nret float %r\n}\n"
    "define float @tgt(float %x) {\n%r = fdiv nsz float 1.0, %x\nret float %r\n}\n"
)


@pytest.fixture(autouse=True)
def files(project):
    Path("mine.py").write_text(PASS)
    Path("floats.toml").write_text(
        Path("tiny.toml").read_text().replace('"i8"', '"float"').replace('"add", "xor", "sub"', '"fdiv", "fsub"')
    )


def test_check_ranks_a_row_and_lets_an_ignored_one_pass(irfuzz):
    Path("pair.ll").write_text(PAIR)
    for flag, status in (("", 1), ("--ignore undef", 1), ("--ignore undef --ignore nsz", 0)):
        ran = irfuzz(f"check pair.ll --json {flag}")
        assert [ran.status, *map(ran.json.get, ("verdict", "severity", "needs", "ignored"))] == [
            status, "miscompile", "corner", ["nsz"], not status,
        ]  # fmt: skip
    assert "severity: corner (needs nsz), ignored" in irfuzz("check pair.ll --ignore nsz").out


def test_ignored_failures_are_counted_and_not_reduced_and_hide_nothing(irfuzz):
    ran = irfuzz(f"{RUN} --ignore nsz")
    assert (ran.status, ran.json["findings"], ran.json["reduce_seconds"]) == (0, [], 0)
    assert ran.json["ignored"] == ran.json["failed"] > 0
    Path("worse").touch()
    ran = irfuzz(f"{RUN} --ignore nsz")
    assert (ran.status, {each["severity"] for each in ran.json["findings"]}) == (1, {"wrong-code"})


def test_the_worst_comes_first_and_a_stored_finding_is_ignored_by_the_configuration(irfuzz):
    irfuzz(RUN)
    Path("worse").touch()
    findings = irfuzz(RUN).json["findings"]
    assert [(each["severity"], each["needs"]) for each in (findings[0], findings[-1])] == [
        ("wrong-code", []), ("corner", ["nsz"]),
    ]  # fmt: skip
    assert json.loads(Path(findings[-1]["dir"], "finding.json").read_text())["needs"] == ["nsz"]
    Path("worse").unlink()
    Path("pyproject.toml").write_text('[tool.irfuzz]\nignore = ["nsz"]')
    for line in (RUN, "merge irfuzz-out --out merged --json"):
        ran = irfuzz(line)
        assert (ran.status, {each["ignored"] for each in ran.json["findings"]}) == (0, {True})


def test_a_mistyped_need_is_bad_usage(irfuzz):
    Path("night.toml").write_text('ignore = ["nzs"]')
    for line in ("check x.ll --ignore nzs", "run --config night.toml"):
        ran = irfuzz(line)
        assert (ran.status, "'nzs' is not a need" in ran.err) == (2, True)


def test_fuzz_pass_ignores_a_need(fuzz_pass):
    assert fuzz_pass("mine.py:fold", "floats.toml", cases=60, seed=1, ignore=["nsz"]).ignored > 0
    with pytest.raises(AssertionError, match="miscompile"):
        fuzz_pass("mine.py:fold", "floats.toml", cases=60, seed=1, ignore="undef")
