"""Every command that a report prints runs as it is printed, from anywhere."""

import html
import re
import shlex
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

WRONG = "define float @f(float %x, float %y) {\n%a = fmul float %x, %y\n%r = fneg ninf float %a\nret float %r\n}\n"
MINE = "def fold(fn: object):\n    for inst in fn.instructions():\n        inst.opcode = inst.opcode.replace('fmul', 'fadd')\n"  # noqa: E501


def test_a_merged_page_has_the_command_of_each_shard_and_its_own_folders(project, tmp_path):
    (tmp_path / "mine.py").write_text(MINE)

    def shell(line, where="/"):
        return project.run("sh", "-c", f"cd {shlex.quote(str(where))}\n{line}")

    run = "irfuzz run --pass mine.py:fold --strategy float --no-jit --cases 60 --seed 1 --jobs 1"
    shards = [f"{run} --shard {k}/2 --out shard{k}" for k in (1, 2)]
    shell("; ".join([*shards, "irfuzz merge shard1 shard2 --out all; rm -r shard?; irfuzz report all"]), tmp_path)
    page = (tmp_path / "all/report.html").read_text()
    runs = [*map(html.unescape, re.findall('<pre class="command">(.*?)</pre>', page))]
    assert [each.partition(" && ")[2] for each in runs] == shards
    (report,) = tmp_path.glob("all/findings/*/report.md")
    assert "still failing" in shell(re.search("```sh\n(.*)", report.read_text())[1]).stdout
    assert (shell(runs[1]).returncode, (tmp_path / "shard2").is_dir()) == (1, True)


@pytest.mark.parametrize(
    "naming", ["--pass 'my passes/mine.py:fold'", "--pass opt:instcombine --opt bin/opt", "--pass cmd:bin/wrong"]
)
def test_commands_with_relative_paths_show_the_bug(project, tool, tmp_path, naming):
    home, elsewhere = tmp_path / "it's a project", tmp_path / "elsewhere"
    for folder in (home / "my passes", home / "bin", elsewhere):
        folder.mkdir(parents=True)
    (home / "wrong.ll").write_text(WRONG)
    (home / "my passes/mine.py").write_text(MINE)
    (home / "bin/opt").symlink_to(tool("opt-22"))
    (home / "bin/wrong").write_text("#!/bin/sh\nsed s/fmul/fadd/\n")
    (home / "bin/wrong").chmod(0o755)

    def shell(line, where=elsewhere):
        return project.run("sh", "-c", f"cd {shlex.quote(str(where))}\n{line}")

    assert shell(f"irfuzz reduce wrong.ll {naming} --out out", home).returncode == 1
    page = Path(elsewhere, shell(f"irfuzz report {shlex.quote(str(home / 'out'))} -o page.html").stdout.strip())
    (folder,) = home.glob("out/findings/*")
    text = (folder / "report.md").read_text()
    (block,) = (token.content for token in MarkdownIt().parse(text) if token.info == "sh")
    on_page = re.findall("<pre>(.*?)</pre>", page.read_text().partition('class="reproduce"')[2])
    assert [*map(html.unescape, on_page)] == block.splitlines()
    *direct, replay = map(shell, block.splitlines())
    assert (replay.returncode, "still failing" in replay.stdout) == (1, True), replay.stderr
    assert [(each.returncode, "define float @f" in each.stdout) for each in direct] == [(0, True)] * (
        "mine" not in naming
    )
    if not direct:  # once is enough, since it reduces again
        again = shell(re.search("Found by `(.*)`", text)[1])
        assert (again.returncode, folder.name in again.stdout) == (1, True)
    runs = re.findall("^; RUN: (.*)", (folder / "lit.ll").read_text(), re.MULTILINE)
    files = {"%s": shlex.quote(str(folder / "lit.ll")), "%t": shlex.quote(str(tmp_path / "t"))}
    lit = shell(re.sub("%[st]", lambda found: files[found[0]], " && ".join(runs)))
    assert (lit.returncode, lit.stderr) == (1, "")
