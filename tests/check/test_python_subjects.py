import ctypes
import itertools
import os
import subprocess
import sys
import textwrap

import pytest

import irfuzz
from irfuzz import ir
from irfuzz.check.outcome import Kind, Status
from irfuzz.check.subjects.loading import SubjectOptions, load_subject, subject_names
from irfuzz.errors import InputError
from irfuzz.ir import I8
from irfuzz.passes import CFG_UNCHANGED

MODULE = """
define i8 @adds(i8 %x) {
entry:
  %sum = add i8 %x, 0
  ret i8 %sum
}

define i8 @multiplies(i8 %x) {
entry:
  %product = mul i8 %x, 2
  %less = sub i8 %product, %x
  ret i8 %less
}

define i8 @returns(i8 %x) {
entry:
  ret i8 %x
}
"""
BRANCHING = """
define i8 @f(i8 %x, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = xor i8 %x, 3
  br label %join
join:
  %z = phi i8 [ %y, %then ], [ 0, %entry ]
  ret i8 %z
}
"""
NO_JIT = SubjectOptions(jit=False, time_limit=0.3, memory_limit=64)


def examine(code, text=MODULE, options=NO_JIT, focus=None, thorough=False):
    subject = load_subject(code, options)
    module = ir.parse(text)
    before = str(module)
    outcomes = (subject.focused(focus) if focus else subject).examine(module.definitions, thorough=thorough)
    assert str(module) == before
    return outcomes


def on_mul(action):
    """A pass that folds `add x, 0` rightly, and does `action` to each `mul`."""

    def run(function):
        for inst in function.instructions():
            if inst.opcode == "add":
                inst.replace_with(inst.lhs)
            elif inst.opcode == "mul":
                action(inst)

    return run


def failure_of(action, options=NO_JIT):
    adds, multiplies, returns = examine(on_mul(action), options=options)
    assert (adds.status, multiplies.status, returns.status) == (Status.OK, Status.FAILED, Status.UNCHANGED)
    (failure,) = multiplies.failures
    assert failure.function == "multiplies"
    assert [function.name for function in ir.parse(failure.source).definitions] == ["multiplies"]
    return failure


def spin(inst):
    while True:
        pass


def hoard(inst):
    held = []
    while True:
        held.append(bytearray(1 << 22))


def add_flag(inst):
    inst.flags |= {"nsw"}


def swallow_the_fault(inst):
    try:
        inst.erase()
    except Exception:
        return


@pytest.mark.parametrize(
    ("action", "kind", "site"),
    [
        (add_flag, Kind.MISCOMPILE, ""),
        (lambda inst: inst.set_operand(1, inst.next), Kind.INVALID_IR, "domina"),
        (lambda inst: inst.erase(), Kind.DANGLING_USE, "inst.erase()"),
        (swallow_the_fault, Kind.DANGLING_USE, "swallow_the_fault"),
        (lambda inst: inst.clone(), Kind.LEAK, "inst.clone()"),
        (lambda inst: inst.operands[7], Kind.CRASH, "IndexError at test_python_subjects.py"),
        (lambda inst: sys.exit(0), Kind.CRASH, "SystemExit"),
        (lambda inst: os._exit(3), Kind.CRASH, "exited with status"),
        (lambda inst: ctypes.string_at(0), Kind.CRASH, "ctypes.string_at(0)"),
        (spin, Kind.HANG, "test_python_subjects.py:run"),
    ],
)
def test_each_fault_is_laid_on_its_function_and_the_rest_are_checked(action, kind, site):
    failure = failure_of(action)
    assert failure.kind is kind
    assert site in failure.site


def test_two_lines_of_the_same_text_are_two_sites():
    def refuse(function):
        if function.name == "adds":
            raise ValueError
        raise ValueError

    adds, multiplies, returns = (outcome.failures[0].site for outcome in examine(refuse))
    assert adds != multiplies == returns


def test_allocating_without_bound_is_a_finding():
    failure = failure_of(hoard, SubjectOptions(jit=False, memory_limit=64))
    assert (failure.kind, failure.summary) == (Kind.CRASH, "ran past the memory limit")
    assert failure.stacks["stopped"][-1].function == "hoard"


def test_a_lifetime_report_has_the_lines_of_the_pass_and_no_others():
    def misuse(inst):
        twin = inst.clone()
        twin.erase()
        inst.replace_with(twin)

    failure = failure_of(misuse)
    assert failure.kind is Kind.USE_AFTER_ERASE
    lines = {event: frames[-1].text for event, frames in failure.stacks.items()}
    assert lines == {"created": "twin = inst.clone()", "erased": "twin.erase()", "used": "inst.replace_with(twin)"}
    assert [frame.function for frame in failure.stacks["used"]] == ["run", "misuse"]


def test_without_isolation_the_pass_runs_in_this_process():
    here = SubjectOptions(jit=False, isolate=False, time_limit=0.2)
    seen = []
    examine(lambda function: seen.append(function.name), options=here)
    assert set(seen) == {"adds", "multiplies", "returns"}
    assert failure_of(spin, here).site == failure_of(spin).site


def test_a_broken_contract_is_a_failure():
    @irfuzz.function_pass(contracts=[CFG_UNCHANGED])
    def split(function):
        function.entry.split_before(function.entry.terminator)

    assert examine(split)[0].failures[0].kind is Kind.CONTRACT


def test_text_to_text_functions():
    def statuses(code):
        return [outcome.failures[0].kind if outcome.failures else outcome.status for outcome in examine(code)]

    unchanged = Status.UNCHANGED
    assert statuses(lambda text: text.replace("add i8", "or i8")) == [Status.OK, unchanged, unchanged]
    assert statuses(lambda text: text.replace("mul i8", "mul nuw i8")) == [unchanged, Kind.MISCOMPILE, unchanged]
    assert statuses(lambda text: text.replace("mul i8", "mul i9")) == [unchanged, Kind.INVALID_IR, unchanged]
    assert statuses(lambda text: "; a comment\n" + text.replace("  ", "\t")) == [unchanged] * 3

    def forgets_to_return(text: str):
        text.strip()

    assert statuses(forgets_to_return) == [Kind.INVALID_IR] * 3


def test_a_beginners_correct_pass_passes_every_check():
    counter = itertools.count()

    def shift(inst):
        new = ir.BinaryOp("shl", inst.lhs, ir.const_int(I8, 1), name=f"tmp{next(counter)}").insert_before(inst)
        for user in inst.users:
            user.replace_uses_of_with(inst, new)
        inst.erase()

    outcome = examine(on_mul(shift), options=SubjectOptions(), thorough=True)[1]
    assert outcome.status is Status.OK
    wanted = {"debug info: checked", "determinism: rerun", "determinism: other hash seeds"}
    assert set(outcome.tallies) == {*wanted, "native: agrees with the interpreter"}


def test_a_signalling_nan_that_x86_returns_through_x87_is_no_finding():
    def drop_first(function):
        function.entry.first.erase()

    three = "{ float, float, float }"
    function = ir.parse_function(f"define {three} @f(i8 %x, {three} %all) {{\n%a = add i8 %x, 1\nret {three} %all\n}}")
    (outcome,) = load_subject(drop_first, SubjectOptions()).examine([function], thorough=True)
    assert outcome.status is Status.OK
    assert "native: not checked: it returns floats in x87 registers" in outcome.tallies


def hoist(keep_line):
    def run(function):
        inst = function.blocks[1].first.move_before(function.entry.terminator)
        inst.location = inst.location if keep_line else None

    return run


def copy_without_location(function):
    inst = function.blocks[1].first
    inst.replace_all_uses_with(ir.BinaryOp("xor", *inst.operands).insert_before(inst))
    inst.erase()


def drop_records(function):
    for inst in function.instructions():
        inst.debug_records = ()


@pytest.mark.parametrize(
    ("code", "site"),
    [
        (hoist(keep_line=False), None),
        (hoist(keep_line=True), "wrongly kept location: xor"),
        (copy_without_location, "lost location: xor"),
        (drop_records, "lost variable"),
    ],
)
def test_only_a_strict_pass_is_held_to_llvms_rules_for_debug_info(code, site):
    (strict,) = examine(irfuzz.function_pass(code, debug_info="strict"), BRANCHING, focus=Kind.DEBUG_INFO)
    assert [failure.site for failure in strict.failures] == ([site] if site else [])
    assert not examine(code, BRANCHING, focus=Kind.DEBUG_INFO)[0].failures


def test_code_that_depends_on_debug_info_fails_by_default():
    def timid(function):
        if not function.blocks[1].first.debug_users:
            hoist(keep_line=False)(function)

    (failure,) = examine(timid, BRANCHING, focus=Kind.DEBUG_INFO)[0].failures
    assert (failure.kind, failure.summary) == (Kind.DEBUG_INFO, "the code differs with and without debug info")
    off = irfuzz.function_pass(timid, debug_info="off")
    assert not examine(off, BRANCHING, focus=Kind.DEBUG_INFO)[0].failures


@pytest.mark.parametrize(("key", "when"), [(lambda inst: inst, "one process"), (lambda inst: inst.name, "HASHSEED")])
def test_the_order_of_a_set_is_caught(key, when):
    body = "".join(f"  %v{number} = add i8 %x, {number}\n" for number in range(24))

    def reorder(function):
        by_key = {key(inst): inst for inst in function.entry.instructions[:-1]}
        for each in set(by_key):
            by_key[each].move_before(function.entry.terminator)

    text = f"define i8 @f(i8 %x) {{\n{body}  ret i8 %v0\n}}"
    (failure,) = examine(reorder, text, SubjectOptions(), focus=Kind.NONDETERMINISM)[0].failures
    assert failure.kind is Kind.NONDETERMINISM
    assert when in failure.summary


def test_a_pass_is_counted_against_llvms_own(tool):
    tool("opt-22")
    code = irfuzz.function_pass(on_mul(lambda inst: None), llvm_twin="opt:instcombine")
    outcomes = examine(code, options=SubjectOptions(jit=False), thorough=True)
    assert [[tally.rpartition(": ")[2] for tally in outcome.tallies if "opt:" in tally] for outcome in outcomes] == [
        ["both fired"],
        ["only LLVM's pass fired"],
        ["neither fired"],
    ]


def test_the_fingerprint_ignores_widths_constants_and_names():
    def rewrite(text):
        (outcome,) = examine(on_mul(add_flag), f"define {text}\n}}")
        return outcome.rewrite

    narrow = rewrite("i8 @f(i8 %x) {\n%y = mul i8 %x, 3\nret i8 %y")
    assert narrow == rewrite("i32 @g(i32 %a) {\n%b = mul i32 %a, 9\n%c = xor i32 %b, 1\nret i32 %c")
    assert narrow != rewrite("i8 @f(i8 %x) {\n%y = add i8 %x, 0\nret i8 %y")


def test_a_file_may_import_its_neighbours_and_an_edit_is_seen(tmp_path):
    (tmp_path / "neighbour_of_a_pass.py").write_text("WORD = 'add i8'\n")
    for new, status in (("or i8", Status.OK), ("and i8", Status.FAILED)):
        source = f"from neighbour_of_a_pass import WORD\ndef fold(text: str): return text.replace(WORD, {new!r})\n"
        (tmp_path / "json.py").write_text(source, encoding="utf-8-sig", newline="\r\n")
        assert examine(f"{tmp_path}/json.py:fold")[0].status is status


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("def fold(fn):\nreturn", "fold", r"(?s)passes.py\", line 2.*IndentationError"),
        ("import no_such_module", "fold", r"(?s)line 1.*No module named"),
        ("raise SystemExit", "fold", "cannot load"),
        ("def fold(fn): ...", "fodl", "Did you mean 'fold'"),
        ("fold = 3", "fold", "not callable"),
        ("def fold(a, b): ...", "fold", "must take one argument"),
    ],
)
def test_a_broken_pass_file_is_an_input_error(tmp_path, source, name, message):
    (tmp_path / "passes.py").write_text(source)
    with pytest.raises(InputError, match=message):
        load_subject(f"{tmp_path}/passes.py:{name}")


def test_every_listed_name_loads_and_a_typo_gets_a_suggestion():
    assert all(load_subject(name).name == name for name in subject_names())
    with pytest.raises(InputError, match="Did you mean 'reg2mem'"):
        load_subject("reg2men")
    with pytest.raises(InputError, match="Did you mean 'llvm:instcombine'"):
        load_subject("instcombine")


def test_pytest_cov_sees_the_lines_of_an_isolated_pass(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def walk(function):\n    for inst in function.instructions():\n        str(inst)\n"
    )
    test = f"""
        import mine
        from irfuzz import ir
        from irfuzz.check.subjects.loading import load_subject
        def test():
            load_subject(mine.walk).examine(ir.parse({MODULE!r}).definitions)
    """
    (tmp_path / "test_mine.py").write_text(textwrap.dedent(test))
    command = [sys.executable, "-m", "pytest", "-q", "-p", "pytest_cov", "--cov=mine", "--cov-fail-under=100"]
    env = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
