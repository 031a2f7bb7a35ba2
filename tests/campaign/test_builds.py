"""`replay` over several builds, and under `git bisect run`."""

import shutil
import subprocess
from pathlib import Path

BUG = Path(__file__).parents[2] / "corpora" / "llvm-bugs" / "lifetime-marker-on-reload.ll"


def test_the_table_says_which_builds_have_a_finding(irfuzz, tool):
    old, new = tool("opt-19"), tool("opt-22")
    assert irfuzz(f"reduce {BUG} --pass opt:reg2mem --opt {new}").status == 1
    line = f"replay irfuzz-out --pass opt:reg2mem --opt {old} --opt {new}"
    ran = irfuzz(f"{line} --json")
    assert ran.status == 1
    assert [(row["opt"], row["state"] == "still-failing") for row in ran.rows] == [(old, False), (new, True)]
    heading, row = irfuzz(line).out.splitlines()[:2]
    assert (heading.split()[2:], row.split()[-1]) == ([old, new], "fails")
    (note,) = irfuzz(f"replay irfuzz-out --opt {old} --opt {new}").out.splitlines()[2:]
    assert f" in {old}, {new}: " in note
    assert irfuzz(f"{line} --opt ./missing").status == 2


def test_git_bisect_finds_the_commit_and_skips_a_broken_build(irfuzz, tool):
    def git(*words):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *words]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    shutil.copy(BUG, "bug.ll")
    git("init", "-q")
    good, bad = (f'exec {tool("opt-22")} "$@" {more}' for more in ("-opt-bisect-limit=0", ""))
    for number, script in enumerate([good, good, "exit 1", good, bad, bad]):
        Path("opt").write_text(f"#!/bin/sh\n# {number}\n{script}\n")
        Path("opt").chmod(0o755)
        git("add", "opt")
        git("commit", "-qm", f"build {number}")
    git("bisect", "start", "HEAD", "HEAD~5")
    git("bisect", "run", *["irfuzz", "replay", "bug.ll", "--pass", "opt:reg2mem", "--opt", "./opt", "--bisect"])
    assert git("log", "-1", "--format=%s", "bisect/bad") == "build 4\n"
    assert "git bisect skip" in git("bisect", "log")
    assert irfuzz("replay missing.ll --pass opt:reg2mem --bisect").status == 128
