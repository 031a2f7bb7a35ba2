import shlex
import subprocess

import pytest

from irfuzz import ir
from irfuzz.check.oracles.debug_info import debugify
from irfuzz.check.outcome import Kind, Status
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.errors import InputError
from irfuzz.llvm import library
from irfuzz.llvm.module_text import ModuleText


def function(name, operation="add i8 %x, 0"):
    return f"define i8 @{name}(i8 %x) {{\nentry:\n  %y = {operation}\n  ret i8 %y\n}}\n"


def batch(count, **special):
    return ir.parse("".join(function(f"f{i}", special.get(f"f{i}", "add i8 %x, 0")) for i in range(count))).definitions


def verdicts(subject, functions, **keywords):
    outcomes = subject.examine(functions, **keywords)
    return [outcome.failures[0].kind if outcome.failures else outcome.status for outcome in outcomes]


def shell(script, **options):
    return load_subject(f"cmd:sh -c {shlex.quote(script)}", SubjectOptions(**options))


LOOP = """
define i32 @loop(ptr %p, i32 %k) {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %twice = mul i32 %k, 2
  store i32 %twice, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %body, label %exit
exit:
  ret i32 %next
}
"""


@pytest.mark.parametrize("release", [14, 19, 22])
@pytest.mark.parametrize("pipeline", ["instcombine", "O2", "instcombine,licm", "indvars,instcombine,inline"])
def test_opt_pipelines_run_on_every_release(tool, release, pipeline):
    subject = load_subject(f"opt:{pipeline}", SubjectOptions(opt=tool(f"opt-{release}")))
    assert subject.release == release
    assert verdicts(subject, ir.parse(function("f") + LOOP).definitions) == [Status.OK, Status.OK]


def test_every_llvmlite_pass_runs_and_has_the_name_that_opt_knows(tool):
    functions = ir.parse(function("f") + LOOP).definitions
    subject = load_subject("llvm:" + ",".join([*library.PASSES, *library.LEVELS]))
    assert verdicts(subject, functions) == [Status.OK, Status.OK]
    subprocess.run([tool("opt-22"), *subject.tool.opt_command[1:]], input=b"", check=True, capture_output=True)


def test_what_a_pass_leaves_alone_is_unchanged(tool):
    text = """
        @g = global i8 1
        declare i8 @outside(i8) nounwind willreturn
        define i8 @f(ptr noundef %p) nounwind {
          %a = load i8, ptr %p, !range !0
          %b = call i8 @outside(i8 %a) nounwind
          %c = call i8 @llvm.smax.i8(i8 %a, i8 %b)
          store i8 %c, ptr @g
          ret i8 %c
        }
        declare i8 @llvm.smax.i8(i8, i8)
        !0 = !{i8 0, i8 9}
    """
    functions = ir.parse(text + LOOP).definitions
    old = SubjectOptions(opt=tool("opt-14"))
    for subject in (load_subject("opt:dce", old), load_subject("llvm:dce"), load_subject("cmd:cat")):
        assert verdicts(subject, functions, thorough=True) == [Status.UNCHANGED] * 2


def test_a_function_is_checked_when_only_its_callee_or_attributes_change():
    text = function("leaf", "add i8 %x, 1").replace("define", "define internal")
    text += function("caller", "call i8 @leaf(i8 %x)") + function("attributed").replace(") {", ") nounwind {")
    functions = ir.parse(text).definitions[1:]
    assert verdicts(shell("sed 's/%x, 1/%x, 2/'"), functions) == [Kind.MISCOMPILE, Status.UNCHANGED]
    assert verdicts(shell("sed s/nounwind/noreturn/"), functions) == [Status.UNCHANGED, Kind.MISCOMPILE]


def test_an_internal_function_is_not_deleted_or_specialised_for_its_callers():
    text = function("leaf", "mul i8 %x, %x").replace("define", "define internal")
    functions = ir.parse(text + function("caller", "call i8 @leaf(i8 3)")).definitions
    assert verdicts(load_subject("llvm:O2"), functions) == [Status.OK, Status.OK]
    assert functions[0].linkage == "internal"


def test_functions_of_one_name_from_many_modules_share_one_run(tmp_path):
    def candidate(type, operation):
        body = f"%y = {operation} {type} %x, 0\n store {type} %y, ptr @g\n call void @out({type} %y)\n ret void"
        return ir.parse_function(
            f"@g = global {type} 0\ndeclare void @out({type})\ndefine void @f({type} %x) {{{body}}}"
        )

    subject = shell(f"echo >> {tmp_path}/runs; sed 's/= add/= or/; s/= sub/= and/'")
    outcomes = subject.examine([candidate("i8", "add"), candidate("i16", "xor"), candidate("i32", "sub")])
    assert [outcome.status for outcome in outcomes] == [Status.OK, Status.UNCHANGED, Status.FAILED]
    assert (tmp_path / "runs").read_text() == "\n"
    assert set(ir.parse(outcomes[2].failures[0].target).symbols) == {"f", "g", "out"}


@pytest.mark.parametrize(
    ("action", "kind"),
    [
        ("kill -SEGV $$", Kind.CRASH),
        ("sleep 1000", Kind.HANG),
        ("echo 'not IR'; exit", Kind.INVALID_IR),
        ("echo '<stdin>:1:1: error: too new' >&2; exit 1", Status.UNSUPPORTED),
    ],
)
def test_a_failing_batch_is_split_until_the_function_is_found(action, kind):
    script = f'text=$(cat); case "$text" in *" mul "*) {action};; esac; echo "$text" | sed s/add/or/'
    found = verdicts(shell(script, time_limit=0.2), batch(9, f6="mul i8 %x, 3"))
    assert found == [Status.OK] * 6 + [kind] + [Status.OK] * 2


def test_a_crash_that_takes_two_functions_is_not_lost():
    subject = shell('text=$(cat); case "$text" in *" mul "*" xor "*) kill -SEGV $$;; esac; echo "$text"')
    outcomes = subject.examine(batch(8, f4="mul i8 %x, 3", f7="xor i8 %x, 3"))
    (failure,) = [failure for outcome in outcomes for failure in outcome.failures]
    assert {function.name for function in ir.parse(failure.source).definitions} == {"f4", "f5", "f6", "f7"}


def test_crashes_that_take_a_batch_have_one_site_wherever_they_end():
    scripts = (
        f'text=$(cat); case "$text" in *" mul "*" xor "*) kill -{name} $$;; esac; echo "$text"'
        for name in ("SEGV", "BUS")
    )
    functions = batch(2, f0="mul i8 %x, 3", f1="xor i8 %x, 3")
    first, second = (shell(script).examine(functions)[0].failures[0] for script in scripts)
    assert (first.site, first.summary != second.summary) == (second.site, True)


def test_the_site_of_an_assertion_does_not_depend_on_the_input():
    script = r"""echo "opt: lib/Fold.cpp:$$: void f(): Assertion \`V && \"no value\"' failed." >&2; kill -ABRT $$"""
    first, second = (outcome.failures[0] for outcome in shell(script).examine(batch(2)))
    assert first.site == second.site == 'assertion failed: V && "no value": Fold.cpp'


def test_a_real_crash_of_opt_names_the_pass(tool):
    subject = load_subject("opt:trigger-crash-function", SubjectOptions(opt=tool("opt-22")))
    first, second = (outcome.failures[0] for outcome in subject.examine(batch(2)))
    assert (first.kind, first.site) == (Kind.CRASH, second.site)
    assert "trigger-crash-function" in first.site


def test_output_that_opts_verifier_rejects_is_invalid_ir(tool):
    subject = load_subject("opt:function(trigger-verifier-error)", SubjectOptions(opt=tool("opt-22")))
    (failure,) = subject.examine(batch(1))[0].failures
    assert failure.kind is Kind.INVALID_IR
    assert "unreachable" in failure.target


def test_input_that_opt_refuses_is_no_finding(tool):
    broken = ir.parse(function("f", "add i8 %y, 1")).definitions
    assert verdicts(load_subject("opt:dce", SubjectOptions(opt=tool("opt-22"))), broken) == [Status.UNSUPPORTED]
    assert verdicts(load_subject("llvm:dce"), broken) == [Status.UNSUPPORTED]


def test_a_deleted_function_is_a_failure():
    assert verdicts(load_subject("cmd:true"), batch(1)) == [Kind.MISCOMPILE]


def test_a_program_whose_output_varies_is_caught():
    subject = shell('sed "s/  ret/  %dead = add i32 0, $$\\n  ret/"')
    assert verdicts(subject, batch(1), thorough=True) == [Kind.NONDETERMINISM]


def test_llvms_passes_get_the_costly_checks_when_thorough():
    (outcome,) = load_subject("llvm:instcombine", SubjectOptions(jit=True)).examine(batch(1), thorough=True)
    assert set(outcome.tallies) == {"determinism: rerun", "debug info: checked", "native: agrees with the interpreter"}


def test_a_global_that_only_debug_info_still_mentions_is_no_difference():
    text = "@g = external global [4 x i8]\ndefine void @f(i8 %i) {\n%p = getelementptr i8, ptr @g, i8 %i\nret void\n}"
    assert verdicts(load_subject("llvm:instcombine"), ir.parse(text).definitions, thorough=True) == [Status.OK]


def test_a_pass_is_not_blamed_for_flags_that_llvms_parser_drops():
    body = "a:\n%dead = fneg half %x\nbr label %b\nb:\n%p = phi ninf half [ %x, %a ]\nret half %p"
    functions = ir.parse(f"define half @f(half %x) {{\n{body}\n}}").definitions
    assert verdicts(load_subject("llvm:dce"), functions, thorough=True) == [Status.OK]


def test_a_pipeline_is_narrowed_to_the_guilty_pass_and_its_input(tool):
    subject = load_subject("opt:O1,function(trigger-crash-function),dce", SubjectOptions(opt=tool("opt-22")))
    narrowed, before = next(subject.narrow(batch(1)[0]))
    assert narrowed.name == "opt:trigger-crash-function"
    assert before.instruction_count == 1
    assert verdicts(narrowed, [before]) == [Kind.CRASH]
    assert list(narrowed.narrow(before)) == []


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        ("opt:instcombin", {}, "Did you mean 'instcombine'"),
        ("opt:function(dce", {}, "never closed"),
        ("opt:", {}, "needs a pipeline"),
        ("opt:dce", {"opt": "opt-that-is-missing"}, "apt install llvm"),
        ("opt:dce", {"opt": "true"}, "not LLVM's opt"),
        ("opt:dce", {"plugins": ("missing.so",)}, "no file missing.so"),
        ("opt:dce", {"plugins": (__file__,)}, "test_tool_subjects.py"),
        ("llvm:gvn", {}, "opt:gvn"),
        ("cmd:no-such-program", {}, "not an executable"),
        ("cmd:cat 'open", {}, "cannot be split"),
    ],
)
def test_a_pass_that_cannot_run_is_an_input_error(tool, spec, options, message):
    with pytest.raises(InputError, match=message):
        load_subject(spec, SubjectOptions(**{"opt": tool("opt-22"), **options}))


def test_memcheck_errors_become_failures_with_their_lines(tool, tmp_path):
    tool("valgrind")
    (tmp_path / "pass.c").write_text("""
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        static char line[999];
        static void fold(void) {
          char *node = malloc(8);
          if (strstr(line, " xor ")) return;
          free(node);
          if (strstr(line, " mul ")) node[0] = 1;
        }
        int main(void) { while (fgets(line, sizeof line, stdin)) { fold(); fputs(line, stdout); } }
    """)
    subprocess.run([tool("clang-22"), "-gdwarf-4", "pass.c", "-o", "pass"], cwd=tmp_path, check=True)
    subject = load_subject(f"cmd:{tmp_path}/pass", SubjectOptions(valgrind=True))
    erased, clean, leaked = subject.examine(batch(3, f0="mul i8 %x, 3", f2="xor i8 %x, 3"))
    assert clean.status is Status.UNCHANGED
    assert [outcome.failures[0].kind for outcome in (erased, leaked)] == [Kind.USE_AFTER_ERASE, Kind.LEAK]
    assert erased.failures[0].stacks["erased"][-1].text == "free(node);"
    assert leaked.failures[0].stacks["created"][-1].text == "char *node = malloc(8);"


def test_an_old_release_is_judged_by_what_ir_meant_then(tool):
    text = """
        define <2 x i8> @f(<2 x i8> %v) {
          %first = extractelement <2 x i8> %v, i32 1
          %w = insertelement <2 x i8> undef, i8 %first, i32 0
          ret <2 x i8> %w
        }
    """
    functions = ir.parse(text).definitions
    old = load_subject("opt:instcombine", SubjectOptions(opt=tool("opt-14")))
    assert verdicts(old, functions) in ([Status.OK], [Status.PARTIAL])
    assert verdicts(load_subject(f"cmd:{shlex.join(old.tool.opt_command)}"), functions) == [Kind.MISCOMPILE]


def test_an_old_release_may_change_the_bits_of_a_nan(tool):
    text = """
        define float @f(float %a, i1 %b, float %c) {
          %sum = fadd float %a, %c
          %r = select i1 %b, float %sum, float %a
          ret float %r
        }
    """
    functions = ir.parse(text).definitions
    old = load_subject("opt:instcombine", SubjectOptions(opt=tool("opt-14")))
    assert verdicts(old, functions) in ([Status.OK], [Status.PARTIAL])
    assert verdicts(load_subject(f"cmd:{shlex.join(old.tool.opt_command)}"), functions) == [Kind.MISCOMPILE]


@pytest.mark.parametrize("edit", ["s/= mul /= udiv nsw /", "s/%y = mul/%z = mul/", "s/mul i8 %x/mul i8 %y/"])
def test_invalid_ir_that_a_wrapper_hands_to_opt_is_a_finding(tool, edit):
    subject = shell(f"sed '{edit}' | {tool('opt-22')} -S")
    assert verdicts(subject, batch(2, f1="mul i8 %x, 3")) == [Status.UNCHANGED, Kind.INVALID_IR]


@pytest.mark.parametrize("script", ["{} -S", "cat > in.ll; {} -S in.ll"])
def test_syntax_too_new_for_a_program_is_no_finding(tool, script):
    subject = shell(script.format(tool("opt-14")))
    assert verdicts(subject, batch(2, f1="or disjoint i8 %x, 3")) == [Status.UNCHANGED, Status.UNSUPPORTED]


@pytest.mark.parametrize("form", ["opt:{}", "cmd:opt-22 -S -passes={}"])
def test_a_broken_function_in_the_middle_of_a_pipeline_is_invalid_ir(tool, form):
    subject = load_subject(form.format("function(trigger-verifier-error,verify)"), SubjectOptions(opt=tool("opt-22")))
    assert verdicts(subject, batch(1)) == [Kind.INVALID_IR]


def test_a_change_to_a_named_type_alone_is_checked():
    text = "%T = type { i8, i8 }\ndefine ptr @f(ptr %p) {\n%q = getelementptr %T, ptr %p, i64 1\nret ptr %q\n}"
    assert verdicts(shell("sed 's/{ i8, i8 }/{ i8 }/'"), ir.parse(text).definitions) == [Kind.MISCOMPILE]


def test_a_program_reads_relative_paths_and_leaves_no_file(tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    (tmp_path / "above.sed").write_text("s/add/xor/")
    (here / "beside.sed").write_text("s/xor/or/")
    (here / "pass.sh").write_text("cat > junk.ll && sed -f ../above.sed junk.ll | sed -f beside.sed")
    assert verdicts(load_subject("cmd:sh pass.sh"), batch(1)) == [Status.OK]
    assert sorted(path.name for path in here.iterdir()) == ["beside.sed", "pass.sh"]


def test_opt_does_not_write_to_a_file_that_the_ir_names(tool, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text("mine")
    module = ir.parse(function("f"))
    debugify(*module.definitions)
    names = [ir.MDString("mine.txt"), ir.MDString("other.txt")]
    module.named_metadata["llvm.gcov"] = [ir.MDNode([*names, *module.named_metadata["llvm.dbg.cu"]])]
    subject = load_subject("opt:insert-gcov-profiling", SubjectOptions(opt=tool("opt-22")))
    assert verdicts(subject, module.definitions) == [Status.OK]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"mine.txt": b"mine"}


@pytest.mark.parametrize("pipeline", ["inline", "O2", "debugify,inline"])
def test_incidental_metadata_is_no_difference_in_the_code(tool, pipeline):
    text = LOOP.replace("label %exit", "label %exit, !llvm.loop !0").replace("store", "store volatile")
    text = text.replace("%next, 3", "%next, %k") + '!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}}\n'
    calls = "call i32 @loop(ptr %p, i32 %k)\n" * 2
    caller = ir.parse(f"{text}define void @f(ptr %p, i32 %k) {{\n{calls}ret void\n}}").function("f")
    (outcome,) = load_subject(f"opt:{pipeline}", SubjectOptions(opt=tool("opt-22"))).examine([caller], thorough=True)
    assert (outcome.failures, "debug info: checked" in outcome.tallies) == ((), True)


@pytest.mark.parametrize("name", ["sroa", "instcombine", "O2"])
def test_the_opt_command_of_an_llvmlite_pass_gives_what_it_gave(tool, name):
    module = ir.parse("""
        define i64 @speculated(i1 %c, ptr %p) {
          %slot = alloca i64
          store i64 1, ptr %slot
          %either = select i1 %c, ptr %slot, ptr %p
          %r = load i64, ptr %either
          ret i64 %r
        }
        define void @vectorized(ptr %p) {
          %q = getelementptr i64, ptr %p, i64 1
          %a = load i64, ptr %p
          %b = load i64, ptr %q
          %c = xor i64 %a, 5
          %d = xor i64 %b, 7
          store i64 %c, ptr %p
          store i64 %d, ptr %q
          ret void
        }
    """)
    subject = load_subject(f"llvm:{name}")
    command = [tool("opt-22"), *subject.command_for(module)[1:]]
    theirs = subprocess.run(command, input=str(module), text=True, capture_output=True, check=True).stdout
    assert ModuleText(theirs).definitions == ModuleText(subject.run_tool(module, False).text).definitions


def test_memcheck_follows_a_wrapper_and_leaves_its_utilities_alone(tool, tmp_path):
    tool("valgrind")
    (tmp_path / "pass.c").write_text("""
        #include <stdio.h>
        #include <stdlib.h>
        int main(void) { for (int c; (c = getchar()) > 0; putchar(c)) if (c == '3') malloc(8); }
    """)
    subprocess.run([tool("clang-22"), "-w", "pass.c", "-o", "pass"], cwd=tmp_path, check=True)
    subject = shell(f"sed 's/a\\(dd\\)/a\\1/' | {tmp_path}/pass", valgrind=True)
    assert verdicts(subject, batch(1)) == [Status.UNCHANGED]
    assert verdicts(subject, batch(1, f0="mul i8 %x, 3")) == [Kind.LEAK]


def test_valgrinds_own_failure_is_not_blamed_on_the_pass(tool, tmp_path):
    tool("valgrind")
    (tmp_path / "a.c").write_text(
        "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) > 0;) putchar(c); }"
    )
    (tmp_path / "b.c").write_text("int unused(int x) { return x; }")
    subprocess.run([tool("clang-22"), "-gdwarf-5", "a.c", "b.c", "-o", "pass"], cwd=tmp_path, check=True)
    subject = load_subject(f"cmd:{tmp_path}/pass", SubjectOptions(valgrind=True))
    if subprocess.run(["valgrind", tmp_path / "pass"], input=b"", capture_output=True).returncode == 0:
        pytest.skip("this valgrind reads DWARF 5")
    with pytest.raises(InputError, match="-gdwarf-4"):
        subject.examine(batch(1))
