"""Failures that come and go, and what a stored finding may make irfuzz run."""

import json
import runpy
from pathlib import Path

import pytest

from irfuzz.api import CheckFailed

SMALL = "--strategy tiny.toml --seed 1 --jobs 1 --out out --json"
FUNCTION = "define i8 @f{}(i8 %x) {{\n  %y = add i8 %x, 0\n  ret i8 %y\n}}\n"
DAMAGING = """
import contextlib, ctypes, os
from irfuzz import ir

names = set()

def late(fn: ir.Function):
    names.add(fn.name)
    if len(names) == 3 and not os.path.exists("fixed"):
        ctypes.string_at(0)

def is_first():  # atomic, as two jobs may ask at once
    with contextlib.suppress(FileExistsError):
        open("crashed", "x").close()
        return True

def once(fn: ir.Function):
    names.add(fn.name)
    if len(names) == 2 and is_first():
        ctypes.string_at(0)

def raises_once(fn: ir.Function):
    if is_first():
        raise KeyError
"""


@pytest.fixture(autouse=True)
def files(project):
    Path("damaging.py").write_text(DAMAGING)
    Path("four.ll").write_text("".join(map(FUNCTION.format, range(4))))
    script("once.sh", f"(set -C; : > {project}/crashed) 2>/dev/null && kill -SEGV $$; cat")


def script(name, text):
    Path(name).write_text(f"#!/bin/sh\n{text}\n")
    Path(name).chmod(0o755)


def stored():
    (path,) = Path("out").glob("findings/*/finding.json")
    return path, json.loads(path.read_text())


def test_a_crash_that_needs_earlier_functions_is_kept_with_them_and_replays_with_them(irfuzz):
    assert irfuzz(f"run --pass damaging.py:late --cases 8 {SMALL}").status == 1
    path, finding = stored()
    assert (finding["kind"], finding["failure"]["source"].count("define ")) == ("crash", 3)
    assert "did not repeat" in finding["failure"]["detail"]
    assert irfuzz("replay out --pass damaging.py:late").status == 1
    (test,) = (each for name, each in runpy.run_path(path.with_name("regression.py")).items() if name[:5] == "test_")
    with pytest.raises(CheckFailed, match="SIGSEGV"):
        test()
    Path("fixed").touch()
    assert irfuzz("replay out --pass damaging.py:late").status == 0


@pytest.mark.parametrize("name", ["damaging.py:once", "damaging.py:raises_once", "cmd:./once.sh"])
def test_a_crash_that_never_comes_again_is_a_finding_and_never_fixed(irfuzz, name):
    assert irfuzz(f"run --pass {name} --cases 8 {SMALL}").status == 1
    replayed = irfuzz(f"replay out --pass {name} --json")
    assert (replayed.status, replayed.json["state"]) == (3, "not-replayed")
    assert irfuzz(f"run --pass {name} --cases 8 {SMALL}").status == 1
    Path("crashed").unlink()
    checked = irfuzz(f"check four.ll --pass {name} --json")
    assert (checked.status, [row["verdict"] for row in checked.rows].count("crash")) == (1, 1)


def test_a_finding_of_version_1_that_never_reproduced_is_not_fixed_either(irfuzz):
    irfuzz(f"run --pass damaging.py:raises_once --cases 8 {SMALL}")
    path, finding = stored()
    del finding["reproduced"]
    for name in ("symptom", "target_is_machine_ir", "is_of_batch"):
        del finding["failure"][name]
    path.write_text(json.dumps(finding | {"format": 1}))
    assert irfuzz("replay out --pass damaging.py:raises_once").status == 3


def test_a_program_that_crashes_only_when_run_again_is_caught(irfuzz, project):
    script("twice.sh", f"test -e {project}/ran && kill -SEGV $$; touch {project}/ran; sed s/add/or/")
    assert "crash" in [row["verdict"] for row in irfuzz("check four.ll --pass cmd:./twice.sh --json").rows]


def test_a_pass_that_fails_under_one_hash_seed_is_caught(irfuzz):
    Path("seeded.py").write_text("import os\ndef run(fn: object):\n    assert os.getenv('PYTHONHASHSEED') != '2'")
    assert irfuzz("check four.ll --pass seeded.py:run --json").rows[0]["verdict"] == "nondeterminism"


def test_an_opt_pipeline_replays_only_if_named_and_only_in_part(irfuzz, tool):
    tool("opt-22")
    name = "opt:dce,trigger-crash-function"
    assert irfuzz(f"run --pass {name} --cases 1 {SMALL}").status == 1
    unasked = irfuzz("replay out")
    assert (unasked.status, f"--pass {name}" in unasked.out) == (3, True)
    assert irfuzz(f"replay out --pass {name}").status == 1
    path, finding = stored()
    assert finding["narrowed_pass"] == "opt:trigger-crash-function"
    path.write_text(json.dumps(finding | {"narrowed_pass": "opt:trigger-crash-module"}))
    forged = irfuzz(f"replay out --pass {name}")
    assert (forged.status, "names another pass" in forged.out) == (3, True)


@pytest.mark.parametrize(("change", "flag"), [({"symptom": "memcheck"}, ""), ({"kind": "codegen"}, "--no-jit")])
def test_a_finding_is_not_fixed_by_leaving_out_the_check_that_saw_it(irfuzz, change, flag):
    irfuzz(f"run --pass wrong.py:fold --cases 16 {SMALL}")
    assert irfuzz(f"replay out --pass right.py:fold {flag}").status == 0
    path, finding = stored()
    path.write_text(json.dumps(finding | {"failure": finding["failure"] | change}))
    assert irfuzz(f"replay out --pass right.py:fold {flag}").status == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("check four.ll --pass codegen --opt opt-22", "--opt does not apply"),
        ("check four.ll --pass codegen --no-jit", "--no-jit does not apply"),
        ("check four.ll --pass right.py:fold --opt opt-22", "--opt does not apply"),
        ("reduce four.ll --pass llvm:dce --valgrind", "--valgrind does not apply"),
        ("replay four.ll --pass cmd:cat --load-pass-plugin four.ll", "--load-pass-plugin does not apply"),
        ("run --pass llvm:dce --pass dce --valgrind", "--valgrind does not apply"),
        ("run --config idle.toml", "--opt does not apply"),
        ("check four.ll --pass dce --pass mem2reg", "--pass can be given only once"),
        ("run --seed 1 --seed=2", "--seed can be given only once"),
        ("run --jit --no-jit", "--jit/--no-jit can be given only once"),
        ("gen --count 1 --count 2", "--count can be given only once"),
    ],
)
def test_an_option_that_would_be_ignored_is_an_error(irfuzz, line, message):
    Path("idle.toml").write_text('passes = ["llvm:dce"]\nopt = "opt-22"')
    ran = irfuzz(line)
    assert (ran.status, message in ran.err) == (2, True), ran.err


def test_an_option_may_serve_a_twin_or_the_configured_passes(irfuzz, tool):
    Path("dead.ll").write_text(FUNCTION.format("").replace("ret i8 %y", "ret i8 %x"))
    assert irfuzz(f"check dead.ll --pass dce --opt {tool('opt-22')}").status == 0
    Path("pyproject.toml").write_text('[tool.irfuzz]\npasses = ["opt:dce"]\nopt = "opt-22"')
    assert irfuzz(f"run --pass right.py:fold --cases 16 {SMALL}").status == 0


def test_a_flag_that_the_program_rejects_is_bad_usage(irfuzz, tool):
    script("flagged.sh", f"exec {tool('opt-22')} -S --no-such-flag")
    for line in ("check four.ll", f"run --cases 8 {SMALL}"):
        ran = irfuzz(f"{line} --pass cmd:./flagged.sh")
        assert (ran.status, "--no-such-flag" in ran.err) == (2, True)
    assert not list(Path("out").glob("findings/*"))


def test_check_skips_no_file_for_its_case_and_no_half_of_a_pair(irfuzz):
    def named(*names):
        return "".join(FUNCTION.format("").replace("@f", f"@{name}") for name in names)

    Path("d").mkdir()
    for name, text in {"A.SRC.LL": named("f"), "A.TGT.LL": named("f"), "b.srctgt.LL": named("src", "tgt")}.items():
        Path("d", name).write_text(text)
    assert [row["verdict"] for row in irfuzz("check d --json").rows] == ["ok", "ok"]
    assert len(irfuzz("check d --pass llvm:dce --json").rows) == 4
    Path("typo.ll").write_text(named("src", "tgt", "src2", "tgt_2"))
    assert [row["verdict"] for row in irfuzz("check typo.ll --json").rows] == ["ok", "unsupported", "unsupported"]


def test_another_checks_failure_does_not_hide_the_verdict_on_the_pair(irfuzz):
    script("varies.sh", 'sed "s/  ret/  %dead = add i32 0, $$\\n  ret/"')
    row = irfuzz("check four.ll --pass cmd:./varies.sh --json").rows[0]
    assert (row["verdict"], "Refinement: ok" in row["detail"]) == ("nondeterminism", True)
