"""Flags for opt: they reach it, they change what the source means, and a finding keeps them."""

import json
from pathlib import Path

import pytest

import irfuzz as api

COUNTED = """
define i32 @f(i32 %n) {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %body, label %exit
exit:
  ret i32 %next
}
"""
FIRST_BYTE = """
define i8 @f() {
  %p = alloca i16
  store i16 258, ptr %p
  %b = load i8, ptr %p
  ret i8 %b
}
"""


def test_a_flag_reaches_opt_from_the_keyword_and_from_the_pass_string(tool):
    opt = tool("opt-22")
    assert not api.check_pass("opt:lcssa,loop-unroll", COUNTED.replace("ret i32 %next", "ret i32 0"), opt=opt)
    for name, flags in ("opt:loop-unroll", "-unroll-count=2"), ("opt:loop-unroll -unroll-count=2", ()):
        assert api.check_pass(name, COUNTED.replace("ret i32 %next", "ret i32 0"), opt=opt, opt_args=flags)


def test_the_source_has_the_layout_that_a_flag_gives_it(irfuzz, tool):
    Path("byte.ll").write_text(FIRST_BYTE)
    ran = irfuzz(f"check byte.ll --pass opt:sroa --opt {tool('opt-22')} --opt-arg=-data-layout=E --jobs 1 --json")
    assert (ran.status, ran.json["verdict"]) == (0, "ok")


@pytest.mark.parametrize(("flag", "said"), [("-no-such-flag", "no-such-flag"), ("-disable-output", "does not print")])
def test_a_flag_that_stops_opt_is_an_error(irfuzz, tool, flag, said):
    ran = irfuzz(f"run --pass opt:dce --opt {tool('opt-22')} --opt-arg={flag} --cases 1")
    assert ran.status == 2
    assert said in ran.err


def test_a_finding_keeps_its_flags(irfuzz, tool):
    Path("seed.ll").write_text(FIRST_BYTE)
    Path("pyproject.toml").write_text('[tool.irfuzz]\nopt-args = ["-expensive", "-instcombine-max-num-phis=9"]\n')
    Path("opt").write_text(
        f'#!/bin/sh\n[ "$1" = -expensive ] || exec {tool("opt-22")} "$@"\nshift\n'
        f'case "$*" in *sroa*) sed "s/ret i8 %.*/ret i8 77/";; *) cat;; esac | {tool("opt-22")} "$@"\n'
    )
    Path("opt").chmod(0o755)
    assert irfuzz("run --pass opt:sroa --opt ./opt --corpus seed.ll --cases 16 --seed 1 --jobs 1").status == 1
    folder = next(Path("irfuzz-out/findings").iterdir())
    assert "-expensive" in json.loads((folder / "finding.json").read_text())["opt_command"]
    flags = "--opt-arg=-expensive --opt-arg=-instcombine-max-num-phis=9"
    assert flags in (folder / "report.md").read_text()
    assert irfuzz(f"replay {folder} --pass opt:sroa --opt ./opt {flags}").status == 1
    for fewer in "", flags.split()[1]:
        assert irfuzz(f"replay {folder} --pass opt:sroa --opt ./opt {fewer}").status == 3
