"""`llc:` and `codegen`, with real compilers, linker and emulator. A wrapper plants bugs by editing llc's input."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from irfuzz import check_pass, ir
from irfuzz.check.outcome import Kind, Status
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.errors import InputError
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.native import host
from irfuzz.reduce import reduce

pytestmark = pytest.mark.skipif(not host.IS_X86_64, reason="native runs need Linux on x86-64")

TARGETS = ("x86_64", "aarch64", "riscv64")
PROGRAM = """
@count = global i32 7
@name = private constant [4 x i8] c"%d\\0A\\00"
@seen = internal global i8 1
declare i32 @printf(ptr, ...)
declare void @fill(ptr, i8 signext)
declare void @abort()
declare i32 @memcmp(ptr, ptr, i64)

define signext i8 @f(ptr %p, <3 x i16> %v, i128 %wide, double %real, half %small, i8 zeroext %byte) {
entry:
  %slot = alloca i64
  %long = trunc i128 %wide to i64
  store i64 %long, ptr %slot
  call void @fill(ptr %slot, i8 signext %byte)
  %order = call i32 @memcmp(ptr %p, ptr %slot, i64 3)
  %third = udiv i128 %wide, 77
  %rest = frem double %real, 3.0
  %twice = fadd half %small, %small
  store half %twice, ptr %p
  %old = load i32, ptr @count
  %new = add i32 %old, 41
  store i32 %new, ptr @count
  %odd = trunc i128 %third to i32
  %less = icmp slt i32 %order, 0
  %flag = zext i1 %less to i32
  call i32 (ptr, ...) @printf(ptr @name, i32 %odd, double %rest, i32 %flag)
  %is.rare = icmp eq i32 %new, 1234567
  br i1 %is.rare, label %fail, label %done
fail:
  call void @abort()
  unreachable
done:
  %lane = extractelement <3 x i16> %v, i32 2
  %low = trunc i16 %lane to i8
  %before = load i8, ptr @seen
  %sum = xor i8 %low, %before
  store i8 %sum, ptr @seen
  ret i8 %sum
}
"""
SUM = "define i32 @f(i32 %a, i32 %b) {\n  %sum = add i32 %a, 41\n  %r = xor i32 %sum, %b\n  ret i32 %r\n}"


@pytest.fixture(autouse=True)
def tools(tool):
    for name in ("llc-22", "ld.lld-22", "qemu-aarch64", "qemu-riscv64"):
        tool(name)


@pytest.fixture
def buggy(tmp_path):
    """An llc that edits whatever it reads, the harness included."""

    def make(script, name="llc"):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\nsed -e '{script}' | llc-22 \"$@\"\n")
        path.chmod(0o755)
        return str(path)

    return make


def examine(spec, text, thorough=False, **options):
    function = ir.parse(text).definitions[-1]
    return load_subject(spec, SubjectOptions(**options)).examine([function], thorough=thorough)[0]


def irfuzz(*words, cwd):
    ended = subprocess.run([sys.executable, "-m", "irfuzz", *words, "--json"], cwd=cwd, capture_output=True, text=True)
    return ended.returncode, ended.stdout


@pytest.mark.parametrize("target", TARGETS)
def test_a_program_with_calls_globals_and_runtime_routines_agrees(target):
    outcome = examine(f"llc:-mtriple={target}", PROGRAM, thorough=target == "x86_64")
    assert outcome.status is (Status.OK if target == "x86_64" else Status.PARTIAL), outcome.detail
    assert outcome.evidence.inputs_judged > 50


@pytest.mark.parametrize(
    ("target", "script", "words"),
    [
        ("x86_64", "s/store i64 %long/store i64 0/", "behind argument 1 of outside call 1, of @fill"),
        ("aarch64", "s/%old, 41/%old, 42/", "the word at @count+0"),
        ("riscv64", "s/%real, 3.0/%real, 5.0/", "argument 3 of outside call 2, of @printf"),
        ("aarch64", "s/define signext i8 @case/define zeroext i8 @case/", "the result is"),
        ("x86_64", "s/define signext i8 @case/define preserve_nonecc signext i8 @case/", ""),
    ],
)
def test_each_planted_bug_is_seen(buggy, target, script, words):
    (failure,) = examine(f"llc:-mtriple={target}", PROGRAM, llc=buggy(script)).failures
    assert failure.kind is Kind.CODEGEN
    assert words in failure.summary


def test_a_bug_that_only_the_harness_meets_is_no_finding(buggy):
    text = "define <4 x i8> @f(<4 x i8> %v) {\n  ret <4 x i8> %v\n}"
    llc = buggy("s/store <4 x i8> %result/store <4 x i8> zeroinitializer/")
    assert examine("llc:", text, llc=llc).status is Status.INCONCLUSIVE


@pytest.mark.parametrize("target", ["x86_64", "riscv64"])
def test_the_standalone_program_fails_until_the_bug_is_fixed(buggy, tmp_path, target):
    text = "define i128 @f(i128 %a) {\n  %r = udiv i128 %a, 77\n  ret i128 %r\n}"
    (failure,) = examine(f"llc:-mtriple={target}", text, True, llc=buggy("s/%a, 77/%a, 78/")).failures
    assert "udivti3" in failure.machine_code.assembly
    for name, contents in failure.machine_code.files.items():
        (tmp_path / name).write_text(contents)
    wrong = subprocess.run(["sh", tmp_path / "run.sh"], capture_output=True, text=True)
    assert (wrong.returncode, "should be" in wrong.stdout) == (1, True)
    buggy("")
    assert subprocess.run(["sh", tmp_path / "run.sh"]).returncode == 0


def test_the_guilty_pass_is_the_first_without_which_the_code_is_right(tmp_path):
    ran = subprocess.run(["llc-22", "-opt-bisect-limit=-1"], input=SUM, capture_output=True, text=True).stderr
    number = next(index for index, line in enumerate(ran.splitlines(), 1) if "machine-cse" in line)
    llc = tmp_path / "llc"
    llc.write_text(
        f"""#!/bin/sh
        limit=$(echo "$@" | sed -n 's/.*-opt-bisect-limit=\\([0-9]*\\).*/\\1/p')
        if [ "${{limit:-999}}" -ge {number} ]; then sed 's/, 41/, 42/'; else cat; fi | llc-22 "$@"
        """
    )
    llc.chmod(0o755)
    subject = load_subject("llc:", SubjectOptions(llc=str(llc)))
    (failure,) = subject.examine([ir.parse_function(SUM)])[0].failures
    assert subject.blamed([failure])[0].culprit.site == "wrong after machine-cse"


def test_a_real_bug_of_an_old_release_is_caught_there_alone(tool):
    text = 'target triple = "aarch64"\n' + SUM.replace("add i32 %a, 41", "or i32 %a, 3").replace(
        "xor i32 %sum, %b", "and i32 240, %sum"
    )
    assert examine("llc:-global-isel", text, llc=tool("llc-14")).failures[0].kind is Kind.CODEGEN
    assert examine("llc:-global-isel", text).status is Status.OK


@pytest.mark.parametrize(
    ("spec", "text", "words"),
    [
        (
            "llc:-global-isel",
            "define i256 @f(i256 %a) {\n%r = call i256 @llvm.ctpop.i256(i256 %a)\nret i256 %r\n}",
            "GlobalISel",
        ),
        ("llc:-mattr=-sse", "define float @f(float %a) {\nret float %a\n}", "with -sse"),
        (
            "llc:-global-isel -global-isel-abort=1",
            "define i256 @f(i256 %a) {\n%r = call i256 @llvm.ctpop.i256(i256 %a)\nret i256 %r\n}",
            "does not support it: unable to",
        ),
        ("llc:-mtriple=powerpc64le", SUM, "cannot run here"),
        ("llc:-fp-contract=fast", "define float @f(float %a) {\nret float %a\n}", "changes what it means"),
        ("llc:", 'define void @f() {\ncall void asm ".incbin \\22/missing\\22", ""()\nret void\n}', "inline assembly"),
        ("codegen", 'target triple = "aarch64"\n' + SUM, "use --pass llc:"),
    ],
)
def test_what_cannot_be_judged_is_counted_and_no_finding(spec, text, words):
    outcome = examine(spec, text, thorough=True)
    assert (outcome.status, words in outcome.detail) == (Status.UNSUPPORTED, True), outcome.detail


def test_what_the_emulator_gets_wrong_is_no_finding(buggy):
    text = """define <2 x i32> @f(i32 %a, <2 x float> %v) {
      %count = call i32 @llvm.cttz.i32(i32 %a, i1 false)
      %whole = fptoui <2 x float> %v to <2 x i32>
      %r = insertelement <2 x i32> %whole, i32 %count, i32 0
      ret <2 x i32> %r
    }"""
    spec = "llc:-mtriple=riscv64 -mattr=+zbb,+v"
    assert examine(spec, text).status is Status.OK
    assert examine(spec, text, llc=buggy("s/%count, i32 0/%count, i32 1/")).status is Status.FAILED


def test_a_harness_gets_the_routines_that_it_calls_itself(tool):
    text = 'define i8 @f(ptr byval([200 x i8]) %p) "target-features"="+m" {\n%r = load i8, ptr %p\nret i8 %r\n}'
    assert examine("llc:-mtriple=riscv64", text, llc=tool("llc-19")).status is Status.OK


def test_wrong_code_that_takes_a_signalling_nan_says_so(buggy):
    text = "define float @f(float %a) {\n%r = fneg float %a\nret float %r\n}"
    quieting = buggy("s/%r = fneg float %a/%q = call float @llvm.canonicalize.f32(float %a) %r = fneg float %q/")
    assert examine("llc:", text, llc=quieting).failures[0].needs == ("nan-bits",)
    assert examine("llc:", text, llc=buggy("s/fneg float/freeze float/")).failures[0].needs == ()


def test_wrong_code_that_takes_an_undef_constant_says_so(buggy):
    text = "define <2 x i8> @f(<2 x i8> %a) {\n%r = and <2 x i8> %a, <i8 7, i8 undef>\nret <2 x i8> %r\n}"
    assert examine("llc:", text, llc=buggy("s/%r = and/%r = or/")).failures[0].needs == ()
    only_there = "s/%r = and \\(.*\\)i8 undef>/%m = and \\1i8 0> %r = or <2 x i8> %m, <i8 0, i8 1>/"
    assert examine("llc:", text, llc=buggy(only_there)).failures[0].needs == ("undef",)


def test_a_reduction_does_not_slide_into_a_crash_that_only_one_harness_has(tool):
    text = "define tailcc i128 @f(i32 %a, i128 %b, i32 %c, i128 %d, i128 %e) {\nret i128 %e\n}"
    subject = load_subject("llc:-O2 -mtriple=aarch64", SubjectOptions(llc=tool("llc-22")))
    (outcome,) = subject.focused(Kind.CODEGEN).examine([ir.parse(text).function("f")])
    assert (outcome.status, "under one harness" in outcome.detail) == (Status.INCONCLUSIVE, True)


@pytest.mark.parametrize(("type", "status"), [("i65", Status.INCONCLUSIVE), ("i64", Status.FAILED)])
def test_selectors_may_differ_on_passing_only_a_type_that_has_no_abi(tmp_path, type, status):
    other_registers = rf"s/\(define\|call\) *{type} /\1 preserve_nonecc {type} /"
    llc = tmp_path / "llc"
    llc.write_text(f"""#!/bin/sh
        case "$*" in *-global-isel=0*) cat ;; *) sed '{other_registers}' ;; esac | llc-22 "$@"
        """)
    llc.chmod(0o755)
    text = f"define {type} @f({type} %a, {type} %b) {{\nret {type} %b\n}}"
    assert examine("llc:-mtriple=aarch64 -global-isel", text, llc=str(llc)).status is status


def test_code_for_another_system_is_only_partly_checked():
    outcome = examine("llc:", 'target triple = "arm64-apple-macosx"\n' + SUM)
    assert (outcome.status, "aarch64-unknown-linux-gnu" in outcome.detail) == (Status.PARTIAL, True)


def test_an_instruction_that_nothing_here_has_is_no_finding():
    text = 'define <4 x i32> @f(<4 x i32> %a) "target-features"="+xop" {\n'
    text += "%r = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %a, <4 x i32> %a, <4 x i32> %a)\nret <4 x i32> %r\n}"
    outcome = examine("codegen-O2", text)
    assert (outcome.status, "instruction" in outcome.detail) == (Status.UNSUPPORTED, True)


@pytest.mark.parametrize(
    "flags", ["aarch64 -mattr=+sve -aarch64-sve-vector-bits-min=256", "riscv64 -mattr=+v,+zvl256b"]
)
def test_scalable_vectors_run_at_a_length_that_the_code_allows(buggy, flags):
    type = "<vscale x 4 x i32>"
    text = f"define {type} @f({type} %a, {type} %b) {{\n%r = sub {type} %a, %b\nret {type} %r\n}}"
    assert examine(f"llc:-mtriple={flags}", text).status is Status.OK
    assert examine(f"llc:-mtriple={flags}", text, llc=buggy("s/%r = sub/%r = add/")).failures[0].witness.vscale > 1


@pytest.mark.parametrize(
    "spec",
    ["codegen", "llc:-O2", "llc:-mtriple=aarch64", "llc:-mtriple=riscv64", "llvm:ipsccp", "opt:ipsccp -mtriple=x86_64"],
)
def test_a_target_without_scalable_vectors_is_not_blamed_for_them(tool, spec):
    type = "<vscale x 4 x i8>"
    text = f"define {type} @f({type} %a) {{\n%r = call {type} @llvm.vector.reverse.nxv4i8({type} %a)\nret {type} %r\n}}"
    outcome = examine(spec, text, thorough=True, opt=tool("opt-22"), llc=tool("llc-22"))
    assert (outcome.status, outcome.detail) == (Status.UNSUPPORTED, "scalable vectors, on a target that has none")


@pytest.mark.parametrize("target", TARGETS)
def test_checked_ir_reaches_no_real_symbol(tmp_path, target):
    path = f"{tmp_path}/reached"
    text = f"""
        @path = constant [{len(path) + 1} x i8] c"{path}\\00"
        declare i32 @mkfifo(ptr, i32)
        declare i64 @irfuzz.system(i64, i64)
        define i32 @f() {{
          call i64 @irfuzz.system(i64 93, i64 9)
          %status = call i32 @mkfifo(ptr @path, i32 384)
          ret i32 %status
        }}"""
    assert examine(f"llc:-mtriple={target}", text).status is Status.OK
    assert not os.path.exists(path)


def test_the_strategies_for_back_ends_give_valid_functions_that_can_be_judged():
    strategy, module = load_strategy("backend"), ir.Module()
    functions = [generate(case_bytes(1, index, strategy), strategy, f"f{index}", module) for index in range(60)]
    ir.verify(module)
    outcomes = load_subject("llc:-O1 -mtriple=aarch64").examine(functions)
    assert sum(outcome.status.found_no_difference for outcome in outcomes) > 54


def test_a_finding_of_codegen_names_the_least_cpu():
    subject = load_subject("codegen")
    function = ir.parse_function("define float @f(i129 %a) {\n%r = uitofp i129 %a to float\nret float %r\n}")
    reduced = reduce(subject.examine([function])[0].failures[0], subject)
    assert reduced.pass_name == "codegen-O0:x86-64"
    assert subject.part("codegen-O2:znver4").name == "codegen-O2:znver4"


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("llc:-no-such-flag", "Unknown command line argument"),
        ("llc:-mtriple=aarch64 -mcpu=znver3", "not a recognized processor"),
        ("llc:-o out.s", "leave out -o"),
        ("llc:O2", "is not a flag"),
        ("codegen:pentium9", "no such x86-64 CPU"),
    ],
)
def test_bad_flags_are_refused(spec, words):
    with pytest.raises(InputError, match=words):
        load_subject(spec)


def test_a_missing_tool_gets_the_command_that_installs_it(tool, tmp_path, monkeypatch):
    llc, linker = tool("llc-22"), tool("ld.lld-22")
    (tmp_path / "llc").symlink_to(llc)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="apt install lld-22"):
        load_subject("llc:-mtriple=aarch64")
    (tmp_path / "ld.lld").symlink_to(linker)
    with pytest.raises(InputError, match="apt install qemu-user"):
        load_subject("llc:-mtriple=aarch64")


def test_a_baseline_leaves_only_what_the_patch_broke(buggy):
    old, new = buggy("s/, 41/, 42/", "old"), buggy("s/, 41/, 42/; s/, 51/, 52/; s/, 61/, 62/", "new")
    both = buggy("s/, 61/, 63/", "both")
    assert examine("llc:", SUM, llc=new, baseline=old).status is Status.UNCHANGED
    assert examine("llc:", SUM.replace("41", "51"), llc=new, baseline=old).status is Status.FAILED
    assert examine("llc:", SUM.replace("41", "61"), llc=new, baseline=both).status is Status.STANDING


def test_check_pass_takes_an_llc(buggy):
    with pytest.raises(AssertionError, match="in native code"):
        check_pass("llc:-O1", SUM, llc=Path(buggy("s/, 41/, 42/")))


def test_the_llc_lines_of_a_lit_test_are_checked(buggy, tmp_path):
    lines = ["llc < %s -mtriple aarch64 -o - | FileCheck %s", "not llc %s", "llc %s -trap-func=system"]
    (tmp_path / "t.ll").write_text("".join(f"; RUN: {line}\n" for line in lines) + SUM)
    status, out = irfuzz("check", "--lit", "t.ll", "--llc", buggy("s/, 41/, 42/"), "--jobs", "1", cwd=tmp_path)
    (row,) = map(json.loads, out.splitlines())
    assert (status, row["verdict"], row["line"], row["pass"]) == (1, "codegen", 1, "llc:-mtriple=aarch64")


def test_a_run_stores_a_finding_that_replays(buggy, tmp_path):
    (tmp_path / "s.toml").write_text('extends = "integer"\nsize = [1, 2]\ntypes = ["i8"]\noperations = ["urem"]\n')
    named = ["--pass", "llc:-O0", "--llc", buggy("s/= urem/= udiv/")]
    status, out = irfuzz(
        "run", *named, "--strategy", "s.toml", "--cases", "6", "--seed", "1", "--jobs", "1", cwd=tmp_path
    )
    folder = tmp_path / json.loads(out)["findings"][0]["dir"]
    assert status == 1
    assert {"code.s", "run.sh", "code.ll", "harness.ll"} <= {path.name for path in folder.iterdir()}
    assert "## Assembly" in (folder / "report.md").read_text()
    assert irfuzz("replay", str(folder), *named[:2], cwd=tmp_path)[0] == 3
    buggy("")
    assert irfuzz("replay", str(folder), *named, cwd=tmp_path)[0] == 0
