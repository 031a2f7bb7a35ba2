"""The example projects and the tutorial do what their pages say."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def copy_example(name, project):
    shutil.copytree(
        ROOT / "examples" / name, project.path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "*.so")
    )


def failed_tests(output):
    return re.findall(r"(?m)^FAILED \S+::(\w+)", output)


def test_the_python_project(project):
    copy_example("python-passes", project)
    budget = "--irfuzz-seed=1", "--irfuzz-cases=400", "--hypothesis-seed=1"
    output = project.pytest(*budget).stdout
    assert failed_tests(output) == ["test_simplify"] and "3 passed" in output
    assert "mul nsw" in output and "shl nsw" in output

    source = project.path / "src/peephole/arithmetic.py"
    fix = 'flags = inst.flags - {"nsw"} if factor == x.type.scalar.sign_bit else inst.flags'
    source.write_text(source.read_text().replace("flags = inst.flags", fix))
    assert project.pytest(*budget, "-k", "simplify").returncode == 0


IN_CI_ONLY = pytest.mark.skipif(
    not os.environ.get("IRFUZZ_REQUIRE_TOOLS"), reason="reducing under valgrind takes half a minute, so only CI does it"
)


@pytest.fixture(scope="module")
def built_plugin(tmp_path_factory, tool):
    for name in ("make", "clang++-22", "llvm-config-22", "opt-22", "valgrind"):
        tool(name)
    folder = tmp_path_factory.mktemp("built") / "cpp-plugin"
    shutil.copytree(ROOT / "examples/cpp-plugin", folder, ignore=shutil.ignore_patterns(".*", "*.so"))
    subprocess.run(["make"], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize(
    ("test", "report"),
    [
        ("test_divide_to_shift", r"miscompile in opt:divide-to-shift.*\+  %\w+ = ashr"),
        ("test_byte_sum", r"miscompile in opt:byte-sum.*mul i\d+ %\w+, 16843009"),
        ("test_fold_branch", r"in opt:fold-branch.*dominator tree"),
        pytest.param("test_drop_xor", r"use-after-erase in opt:drop-xor.*DroppedBits \+= I", marks=IN_CI_ONLY),
    ],
)
def test_the_cpp_plugin(test, report, project, built_plugin):
    shutil.copytree(built_plugin, project.path, dirs_exist_ok=True)
    output = project.pytest("--irfuzz-seed=1", "-k", test).stdout
    assert failed_tests(output) == [test]
    assert re.search(report, output, re.DOTALL)
    assert "machine blocks reached" in output


def test_the_report_lists_the_lines_of_the_plugin_that_never_ran(project, built_plugin):
    plugin = "--opt", "opt-22", "--load-pass-plugin", str(built_plugin / "Strength.so")
    project.run(
        "irfuzz", "run", "--pass", "opt:drop-xor", *plugin, "--strategy", "integer", "--cases", "60", "--seed", "1"
    )
    assert project.run("irfuzz", "report", "irfuzz-out", "-o", "page.html").returncode == 0
    page = (project.path / "page.html").read_text()
    assert "ConstantFoldTerminator" in page and "Machine blocks reached" in page
    assert "m_c_Xor" not in page


def test_the_tutorial(project):
    """A block that starts with a file name is that file. Each line that a command is shown to print, it must."""
    blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs/tutorial.md").read_text())
    for language, text in blocks:
        if named := re.match(r"# (\S+)\n", text):
            project.write(named[1], text)
        elif language == "console":
            for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", text):
                seeded = " --irfuzz-seed=1 --irfuzz-cases=300" * command.startswith("pytest")
                output = project.run("sh", "-c", command + seeded).stdout
                output = output.replace("add i8 1, %a", "add i8 %a, 1")  # the reducer keeps the order that it found
                for line in shown.splitlines():
                    pattern = ".*".join(r"\s+".join(map(re.escape, part.split())) for part in line.split("..."))
                    assert re.search(pattern, output), f"{shlex.quote(command)} did not print {line!r}:\n{output}"
    assert "passed" in output and "failed" not in output
