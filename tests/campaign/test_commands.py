"""`check`, `exec`, `gen` and `list`."""

import subprocess
import sys
from pathlib import Path

import pytest

from irfuzz import ir


def function(name, body="add i8 %x, 1"):
    return f"define i8 @{name}(i8 %x) {{\n  %r = {body}\n  ret i8 %r\n}}\n"


WRONG = "add nsw i8 %x, 1"
UNSUPPORTED = "va_arg ptr null, i8"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


@pytest.mark.parametrize(
    ("body", "status", "verdict"),
    [("sub i8 %x, -1", 0, "ok"), (WRONG, 1, "miscompile"), (UNSUPPORTED, 3, "unsupported")],
)
def test_check_takes_two_files_or_one(irfuzz, body, status, verdict):
    write({"a.ll": function("f"), "b.ll": function("f", body), "both.ll": function("src") + function("tgt", body)})
    for files in ("a.ll b.ll", "both.ll"):
        ran = irfuzz(f"check {files} --json")
        (row,) = ran.rows
        assert (ran.status, row["file"], row["verdict"]) == (status, files.split()[0], verdict)
        assert row["detail"]
    assert f"a.ll: @f: {verdict}" in irfuzz("check a.ll b.ll").out


def test_a_bad_file_in_a_folder_gets_an_error_row_and_the_rest_is_checked(irfuzz):
    write(
        {
            "d/a.srctgt.ll": "define i8 @src(",
            "d/b.srctgt.ll": function("src"),
            "d/c.src.ll": function("f"),
            "d/deep/e.src.ll": function("f") + function("g"),
            "d/deep/e.tgt.ll": function("f") + function("g", "sub i8 %x, -1"),
            "d/lone.tgt.ll": function("f"),
            "d/other.ll": "not read",
        }
    )
    ran = irfuzz("check d --json")
    assert [(row["file"], row["function"], row["verdict"]) for row in ran.rows] == [
        ("d/a.srctgt.ll", "", "error"),
        ("d/b.srctgt.ll", "", "error"),
        ("d/c.src.ll", "", "error"),
        ("d/deep/e.src.ll", "f", "ok"),
        ("d/deep/e.src.ll", "g", "ok"),
        ("d/lone.src.ll", "", "error"),
    ]
    assert ran.status == 2
    assert "d/a.srctgt.ll:1:" in ran.err
    write({"d/c.tgt.ll": function("f", WRONG)})
    assert irfuzz("check d").status == 1


@pytest.mark.parametrize("paths", ["a.src.ll b.src.ll", "a.src.ll a.tgt.ll b.src.ll b.tgt.ll"])
def test_check_takes_each_pair_of_a_glob_once(irfuzz, paths):
    write(dict.fromkeys(["a.src.ll", "a.tgt.ll"], function("f")))
    write(dict.fromkeys(["b.src.ll", "b.tgt.ll"], function("f", WRONG)))
    rows = irfuzz(f"check {paths} --json").rows
    assert [(row["file"], row["verdict"]) for row in rows] == [("a.src.ll", "ok"), ("b.src.ll", "ok")]


def test_check_gives_the_same_rows_in_the_same_order_on_any_number_of_cores(irfuzz):
    names = [f"f{number}" for number in range(9)]
    target = "".join(function(name, WRONG if name == "f4" else "sub i8 %x, -1") for name in reversed(names))
    write({"d/a.src.ll": "".join(map(function, names)), "d/a.tgt.ll": target, "d/b.srctgt.ll": "define"})
    alone, spread = (irfuzz(f"check d --json --jobs {jobs}") for jobs in (1, 3))
    assert [row["function"] for row in spread.rows] == [*names, ""]
    assert (spread.status, spread.rows) == (1, alone.rows)


def test_check_takes_the_functions_that_are_named(irfuzz):
    write({"a.ll": function("f") + function("g") + function("h")})
    ran = irfuzz("check a.ll a.ll --json --function h --function @f")
    assert (ran.status, [row["function"] for row in ran.rows]) == (0, ["f", "h"])
    ran = irfuzz("check a.ll --pass llvm:instcombine --function missing")
    assert ran.status == 2
    assert "no function @missing" in ran.err


def test_check_with_a_pass(irfuzz):
    write({"d/a.ll": function("adds") + function("subtracts", "sub i8 %x, 3"), "d/b.ll": function("f", "mul i8 %x, 3")})
    ran = irfuzz("check d --pass wrong.py:fold --json")
    assert (ran.status, [row["verdict"] for row in ran.rows]) == (1, ["ok", "miscompile", "ok"])
    assert ran.rows[0]["proved"]
    assert irfuzz("check d/a.ll --pass right.py:fold").status == 0
    idle = irfuzz("check d/b.ll --pass right.py:fold")
    assert idle.status == 3
    assert "the pass changed no function" in idle.err


@pytest.mark.parametrize("line", ["check nowhere.ll", "check . ", "check right.py", "check . --pass dce", "check"])
def test_check_refuses_what_it_cannot_read(irfuzz, line):
    ran = irfuzz(line)
    assert ran.status == 2
    assert ran.err
    assert "Traceback" not in ran.err


def test_exec_takes_negative_arguments_and_explains(irfuzz):
    write({"a.ll": function("inc", WRONG) + function("divide", "sdiv i8 100, %x")})
    ran = irfuzz("exec a.ll --function inc -3")
    assert ran.status == 0
    assert "-2" in ran.out
    assert "poison" in irfuzz("exec a.ll --function inc 127").out
    assert "%r = sdiv i8 100, %x  ; -25" in irfuzz("exec a.ll -4 --trace --function @divide").out.replace("; i8 ", "; ")
    ran = irfuzz("exec a.ll --function divide 0")
    assert ran.status == 1
    assert "sdiv" in ran.out


@pytest.mark.parametrize(
    ("words", "message"),
    [("1", "--function"), ("--function ink 1", "'inc'"), ("--function inc", "argument"), ("--trase 1", "'--trace'")],
)
def test_exec_refuses_mistakes(irfuzz, words, message):
    write({"a.ll": function("inc") + function("other")})
    ran = irfuzz(f"exec a.ll {words}")
    assert ran.status == 2
    assert message in ran.err


def test_a_name_in_an_error_cannot_drive_the_terminal(irfuzz):
    write({"a.ll": function('"\\1B[2J"') + function("g")})
    ran = irfuzz("exec a.ll")
    assert ran.status == 2 and "It has: \\x1b[2J, g" in ran.err


def test_every_listed_strategy_generates_a_valid_module(irfuzz):
    listed = irfuzz("list --json").json
    assert {"reg2mem@2002", "llvm:O2"} <= set(listed["passes"])
    assert "reg2mem@2002" in irfuzz("list").out
    for strategy in listed["strategies"]:
        names = {f.name for f in ir.load(irfuzz(f"gen --strategy {strategy} --count 3 --start 5").out).definitions}
        assert names >= {"f5", "f6", "f7"}


def test_help_loads_nothing_heavy():
    ran = subprocess.run([sys.executable, "-X", "importtime", "-m", "irfuzz", "--help"], capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "check" in ran.stdout
    assert "irfuzz.cli.run" in loaded
    assert not loaded & {"numpy", "llvmlite", "rich.console", "irfuzz.ir", "hypothesis"}


def test_a_pair_whose_names_cannot_be_looked_up_is_refused(irfuzz):
    ran = irfuzz(f"check {'x' * 300}.ll {'y' * 300}.ll")
    assert (ran.status, "File name too long" in ran.out + ran.err) == (2, True)
