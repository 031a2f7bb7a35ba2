import json
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from irfuzz.check.outcome import Failure, Kind
from irfuzz.interpret import Witness
from irfuzz.report.lli_program import native_program


def test_reduce_gives_a_finding_for_each_bug(project):
    findings = json.loads(project.reduced.stdout)["findings"]
    assert project.reduced.returncode == 1
    assert sorted(finding["kind"] for finding in findings) == ["crash", *["miscompile"] * 3, "use-after-erase"]
    assert max(finding["instructions"] for finding in findings) == 4
    assert not (project.folder / "out/best-so-far.ll").exists()


@pytest.mark.parametrize(("fixed", "verdict"), [(False, "5 failed"), (True, "5 passed")])
def test_the_pytest_tests_fail_with_the_bugs_and_pass_without(project, fixed, verdict):
    tests = map(str, project.folder.glob("out/findings/*/regression.py"))
    assert verdict in project.run("pytest", "-q", "--import-mode=importlib", *tests, fixed=fixed).stdout


def run_lit(project, test, suite, fixed=False):
    suite.mkdir(exist_ok=True)
    (suite / "lit.cfg.py").write_text(
        "import os, lit.formats\nconfig.name = 'findings'\nconfig.test_format = lit.formats.ShTest()\n"
        "config.suffixes = ['.ll']\nconfig.environment = dict(os.environ)\n"
    )
    (suite / "test.ll").write_text(test)
    output = project.run("lit", str(suite), fixed=fixed).stdout
    (result,) = (word for word in ("PASS", "FAIL") if f"{word}: findings :: test.ll" in output)
    return result


def test_a_lit_test_fails_with_the_bug_and_passes_without_whatever_its_ir_says(project, tmp_path):
    test = (project.finding("RUN") / "lit.ll").read_text()
    assert [run_lit(project, test, tmp_path, fixed) for fixed in (False, True)] == ["FAIL", "PASS"]


def test_a_bug_of_llvm_14_fails_in_lit_and_replay_and_is_fixed_in_22(project, tool, tmp_path):
    old, new = tool("opt-14"), tool("opt-22")
    (tmp_path / "bug.ll").write_text(
        "define i8 @f(i8 %x, i8 %y, i8 %z, i1 %c) {\n%a = udiv i8 %x, %y\n%b = udiv i8 %x, %z\n"
        "%r = select i1 %c, i8 %a, i8 %b\nret i8 %r\n}"
    )
    out = str(tmp_path / "out")
    project.run("irfuzz", "reduce", str(tmp_path / "bug.ll"), "--pass", "opt:instcombine", "--opt", old, "--out", out)
    (test,) = (path.read_text() for path in Path(out).glob("findings/*/lit.ll"))
    assert run_lit(project, test, tmp_path / "suite") == "FAIL"
    assert run_lit(project, test.replace(f"{old} -opaque-pointers", new), tmp_path / "suite") == "PASS"
    replays = (
        project.run("irfuzz", "replay", out, "--pass", "opt:instcombine", *named)
        for named in ([], ["--opt", old], ["--opt", new])
    )
    assert [replay.returncode for replay in replays] == [3, 1, 0]


@pytest.mark.parametrize(("word", "what"), [("sdiv", "the result"), ("store", "byte ")])
def test_lli_shows_a_wrong_result_or_wrong_memory(project, tool, word, what):
    ran = project.run(tool("lli-22"), str(project.finding(word) / "main.ll"))
    assert ran.returncode == 1 and ran.stdout.startswith(what)


def test_the_program_for_a_back_end_bug_compares_with_the_interpreter(project, tool):
    source = (
        "define <2 x i70> @f(<2 x i70> %a, ptr %p) {\n"
        "store i8 9, ptr %p\n%r = mul <2 x i70> %a, %a\nret <2 x i70> %r\n}"
    )
    witness = Witness({"a": "<3, -1099511627>", "p": "&obj0"}, {"obj0": {"bytes": "00 00", "writable": True}})
    program = native_program(Failure(Kind.CODEGEN, "wrong", "f", source, witness=witness))
    for wrong, status in (("mul", 0), ("add", 1)):
        (project.folder / "main.ll").write_text(program.replace("= mul", f"= {wrong}"))
        ran = project.run(tool("lli-22"), "main.ll")
        assert (ran.returncode, ran.stderr) == (status, "")
        assert "byte 0 of obj0: 0x9, and should be 0x9" in ran.stdout


def test_poison_does_not_show_natively_but_does_in_the_file_for_alive2(project):
    folder = project.finding("mul")
    assert not (folder / "main.ll").exists()
    assert json.loads(project.run("irfuzz", "check", "--json", str(folder / "alive2.srctgt.ll")).stdout)["verdict"] == (
        "miscompile"
    )


def test_names_and_messages_stay_text_in_markdown(project):
    page = MarkdownIt().render((project.finding("RUN") / "report.md").read_text())
    assert "<img" not in page and "<a " not in page
    assert page.count("&lt;img src=x onerror=alert(1)&gt;") >= 2


def test_replay_runs_a_python_file_only_if_the_user_names_it(project, tmp_path):
    copy = shutil.copytree(project.finding("mul"), tmp_path / "downloaded")
    planted, mark = tmp_path / "planted.py", tmp_path / "ran"
    planted.write_text(f"open({str(mark)!r}, 'w')\ndef fold(fn): pass\n")
    manifest = json.loads((copy / "finding.json").read_text())
    manifest["pass_name"] = manifest["narrowed_pass"] = f"{planted}:fold"
    (copy / "finding.json").write_text(json.dumps(manifest))
    refused = project.run("irfuzz", "replay", str(copy))
    assert (refused.returncode, mark.exists()) == (3, False)
    assert f"add --pass {planted}:fold" in refused.stdout


@pytest.mark.parametrize(("fixed", "state", "status"), [(False, "still-failing", 1), (True, "fixed", 0)])
def test_replay_says_which_are_fixed(project, fixed, state, status):
    ran = project.run("irfuzz", "replay", "out", "--pass", project.spec, "--json", fixed=fixed)
    assert ([json.loads(line)["state"] for line in ran.stdout.splitlines()], ran.returncode) == ([state] * 5, status)


def test_a_folder_without_findings_is_bad_input(project, tmp_path):
    ran = project.run("irfuzz", "report", str(tmp_path))
    assert ran.returncode == 2 and "holds no finding" in ran.stderr
