"""The plugin, in a project of its own."""

import json
import re

import pytest

PASSES = """
    import os

    from irfuzz import ir
    from irfuzz.ir import match as m

    def drop_flags(fn):
        for inst in fn.instructions():
            if inst.opcode == "add" and inst.flags:
                inst.flags = frozenset()

    def add_nsw(fn):
        for inst in fn.instructions():
            if inst.opcode == "add" and not os.path.exists("fixed"):
                inst.flags |= {"nsw"}
            elif inst.opcode == "add":
                inst.flags = frozenset()

    def raises(fn):
        for inst in fn.instructions():
            if inst.opcode == "mul":
                secret = 6 * 7
                raise KeyError("no rule for mul")
"""

HEADER = """
    import os, time
    import hypothesis, irfuzz, pytest
    from irfuzz import ir
    from irfuzz.ir import match as m
    from passes import *
"""


@pytest.fixture
def project(project):
    project.write("passes.py", PASSES)
    return project


def rows(output):
    table = output.partition("= irfuzz =")[2].split("\n=")[0].partition("\n\n")[0]
    return [re.split(r"  +", line) for line in table.splitlines()[2:]]


def sections(output):
    parts = re.split(r"(?m)^_+ (test_\S+) _+$", output.partition("= irfuzz =")[0])
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_a_failure_is_explained_remembered_and_then_fixed(project):
    project.write(
        "test_a.py", HEADER + "\n    def test_it(fuzz_pass): fuzz_pass(add_nsw, 'integer', cases=300, seed=1)"
    )
    first = project.pytest("--irfuzz-llc=my-llc")
    assert first.returncode == 1
    assert "miscompile in passes.py:add_nsw" in first.stdout
    assert re.search(r"\+  %\w+ = add nsw", first.stdout)
    assert re.search(r'Changed at:\nE +passes.py:\d+: in add_nsw\nE +inst.flags \|= {"nsw"}', first.stdout)
    assert "pytest test_a.py::test_it --irfuzz-seed=1 --irfuzz-llc=my-llc" in first.stdout
    assert not re.search(r"irfuzz/[\w/]+\.py", first.stdout)

    second = project.pytest("--irfuzz-seed=2", "--irfuzz-cases=1")
    assert second.returncode == 1 and "Remembered from an earlier run" in second.stdout

    (folder,) = project.path.glob(".pytest_cache/d/irfuzz/*/findings/*")
    project.write("regressions/nsw.ll", (folder / "src.ll").read_text())
    project.write("pytest.ini", "[pytest]\nirfuzz_regressions = regressions = passes.py:add_nsw")
    third = project.pytest("regressions")
    assert "1 failed" in third.stdout and "miscompile in passes.py:add_nsw" in third.stdout

    project.write("fixed", "")
    assert "2 passed" in project.pytest().stdout


def test_each_kind_of_pass_and_each_way_to_fail(project):
    project.write("pyproject.toml", "[tool.pytest.ini_options]\nirfuzz_cases = 100\nirfuzz_seed = 1")
    project.write("mine.toml", 'extends = "integer"\ntypes = ["i7"]')
    project.write(
        "test_a.py",
        HEADER
        + '''
    def test_closure(fuzz_pass):
        chosen = drop_flags
        assert fuzz_pass(lambda fn: chosen(fn), "mine.toml").checked > 0

    def test_text(fuzz_pass):
        fuzz_pass(lambda text: text.replace(" nsw", ""), "integer", engine="hypothesis")

    def test_string(fuzz_pass):
        fuzz_pass("llvm:dce,reassociate", "integer")

    def test_guided(fuzz_pass):
        pytest.importorskip("atheris")
        fuzz_pass(drop_flags, "integer", opcodes=["add"], engine="atheris")

    def rare(fn):
        X = m.value()
        for inst in fn.instructions():
            if found := m.lshr(m.shl(m.urem(X, 77), 1), 1).match(inst):
                inst.replace_with(found[X])

    def test_rare_by_example(fuzz_pass):
        fuzz_pass(rare, examples="""define i16 @f(i16 %x) {
            %a = urem i16 %x, 77
            %b = shl i16 %a, 1
            %c = lshr i16 %b, 1
            ret i16 %c }""")

    def test_never_fires(fuzz_pass):
        fuzz_pass(lambda fn: None, "integer")

    def test_no_verdict(fuzz_pass):
        def call_unsupported(fn):
            callee = fn.module.declare("llvm.reset.fpenv", ir.function_type(ir.VOID, []))
            ir.Call(callee, []).insert_before(fn.entry.first)
        fuzz_pass(call_unsupported, "integer")

    def test_loops(fuzz_pass):
        def forever(fn):
            while True: pass
        fuzz_pass(forever, "integer", size=1, time_limit=0.2)

    def test_dies(fuzz_pass):
        fuzz_pass(lambda fn: os._exit(7), "integer")

    def test_raises(fuzz_pass):
        fuzz_pass(raises, "integer")

    def test_typo(fuzz_pass):
        fuzz_pass(drop_flags, "integr")

    def test_keyword(fuzz_pass):
        fuzz_pass(drop_flags, opcode=["add"])

    @hypothesis.given(hypothesis.strategies.none())
    def test_a_slow_check_misses_no_deadline(_):
        irfuzz.check_pass(lambda fn: time.sleep(0.3), "define void @f() { ret void }")
    ''',
    )
    output = project.pytest().stdout
    expected = {
        "test_rare_by_example": "miscompile in test_a.py:rare",
        "test_never_fires": "changed none of 100 functions",
        "test_no_verdict": "got a verdict",
        "test_loops": "hang in forever",
        "test_dies": "exited with status 7",
        "test_raises": 'raise KeyError("no rule for mul")',
        "test_keyword": "Did you mean 'opcodes'?",
        "test_typo": "Did you mean 'integer'?",
    }
    failures = sections(output)
    assert failures.keys() == expected.keys(), output
    for test, words in expected.items():
        assert words in failures[test]
    assert ["test_a.py::test_never_fires", "<lambda>", "100", "0.0%", "-", "-", "0", "1", "none"] in rows(output)


def test_results_do_not_depend_on_the_number_of_workers(project):
    project.write(
        "test_a.py",
        HEADER
        + """
    @pytest.mark.irfuzz_shards(3)
    def test_long(fuzz_pass): fuzz_pass(drop_flags, "integer", opcodes=["add", "xor"])
    def test_whole(fuzz_pass): fuzz_pass(drop_flags, "integer", opcodes=["add", "xor"])
    def test_bug(fuzz_pass): fuzz_pass(add_nsw, "integer")
    """,
    )
    alone, spread = (
        project.pytest("--irfuzz-seed=5", "--irfuzz-cases=150", f"--irfuzz-out=out{n}", f"-n{n}").stdout for n in (0, 2)
    )
    assert "1 failed, 4 passed" in spread
    assert rows(alone) == rows(spread)
    bug, sharded, whole = rows(spread)
    assert int(sharded.pop(6)) > 0 and int(whole.pop(6)) > 0  # which cases get a proof depends on their batch
    assert sharded[1:] == whole[1:] and whole[2] == "150"
    (folder,) = project.path.glob("out2/test_bug-*/findings/*")
    assert folder.name == bug[-1]


def test_the_debugger_opens_in_the_pass(project):
    project.write("test_a.py", HEADER + "\n    def test_it(fuzz_pass): fuzz_pass(raises, 'integer', cases=300, seed=1)")
    output = project.pytest("--pdb", stdin="p secret, fn.instruction_count\ncontinue\n").stdout
    assert "(42, 2)" in output


def test_what_was_not_tested_is_listed(project):
    project.write(
        "test_a.py",
        """
    def fold(fn):
        for inst in fn.instructions():
            inst.flags = frozenset()
            if inst.type.text == "i77":
                inst.erase()

    def test_it(fuzz_pass): fuzz_pass(fold, "integer", cases=20, seed=1)
    """,
    )
    output = project.pytest().stdout
    assert 'test_a.py:5: `inst.type.text == "i77"` was never true\n  test_a.py:6: never ran: inst.erase()' in output


def test_a_default_budget_that_the_clock_cuts_short_is_told(project):
    project.write(
        "test_a.py",
        HEADER
        + """
    def test_it(fuzz_pass, monkeypatch):
        monkeypatch.setattr("irfuzz.pytest_plugin.fuzzer.LONGEST_DEFAULT_SECONDS", 0.01)
        fuzz_pass(drop_flags)
    """,
    )
    output = project.pytest().stdout
    assert re.search(r"^test_a.py::test_it: .*drop_flags was tested less than it should be", output, re.MULTILINE)
    assert "PytestWarning" in output


def test_coverage_sees_the_pass(project):
    project.write(
        "test_a.py", HEADER + "\n    def test_it(fuzz_pass): fuzz_pass(drop_flags, opcodes=['add'], cases=30, seed=1)"
    )
    assert project.pytest("--cov=passes", "--cov-report=json").returncode == 0
    functions = json.loads((project.path / "coverage.json").read_text())["files"]["passes.py"]["functions"]
    assert functions["drop_flags"]["missing_lines"] == [] != functions["add_nsw"]["missing_lines"]


def test_a_project_that_does_not_use_it_loads_almost_nothing(project):
    project.write(
        "test_a.py",
        """
        import sys
        def test_it():
            loaded = {name for name in sys.modules if name.startswith(("irfuzz", "numpy", "llvmlite"))}
            assert loaded == {"irfuzz", "irfuzz.pytest_plugin", "irfuzz.pytest_plugin.options"}
        """,
    )
    result = project.pytest()
    assert result.returncode == 0 and "= irfuzz =" not in result.stdout


def test_a_bad_setting_is_named(project):
    result = project.pytest("--irfuzz-time=soon")
    assert result.returncode == pytest.ExitCode.USAGE_ERROR
    assert "--irfuzz-time=soon: must be a time" in result.stdout


@pytest.mark.skipif(pytest.version_tuple < (9, 2), reason="a setting has only one type before pytest 9.2")
@pytest.mark.parametrize(
    ("table", "time", "seed"), [("pytest", 0.25, 7), ("pytest", 1, '"7"'), ("pytest.ini_options", 0.25, 7)]
)
def test_a_number_in_the_configuration_may_be_bare_or_quoted(project, table, time, seed):
    project.write("pyproject.toml", f"[tool.{table}]\nirfuzz_time = {time}\nirfuzz_seed = {seed}\nirfuzz_shards = 2")
    project.write("test_a.py", "def test_it(fuzz_pass):\n    fuzz_pass('reg2mem', 'cfg')")  # it changes nearly all
    assert "2 passed" in project.pytest().stdout


@pytest.mark.parametrize("setting", ["time = 0", "time = true", "cases = 1.5", "valgrind = 'maybe'"])
def test_a_wrong_value_in_the_configuration_ends_the_run_at_once(project, setting):
    project.write("pyproject.toml", f"[tool.pytest.ini_options]\nirfuzz_{setting}")
    result = project.pytest()
    assert result.returncode == pytest.ExitCode.USAGE_ERROR
    assert "Traceback" not in result.stdout


def test_a_crash_that_does_not_repeat_alone_fails_the_test(project):
    project.write(
        "test_damage.py",
        """
        import os

        names = set()

        def damaging(fn: object):
            names.add(fn.name)
            if len(names) == 3:
                os.abort()

        def test_it(fuzz_pass):
            fuzz_pass(damaging, "integer", cases=8, seed=1)
        """,
    )
    ran = project.pytest()
    assert (ran.returncode, "did not repeat on one function alone" in ran.stdout) == (1, True), ran.stdout
