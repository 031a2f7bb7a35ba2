import os
import subprocess
import sys
from pathlib import Path

import pytest

# What a pass prints, and the names in its input, go into every kind of report.
HOSTILE = "</code></pre><img src=x onerror=alert(1)> ``` ''' \"\"\" RUN: false [a](b)"

PASSES = f"""
import os
from irfuzz import ir

def fold(fn: ir.Function):
    if os.environ.get("FIXED"):
        return
    for inst in fn.instructions():
        if inst.opcode == "sdiv" and len(fn.blocks) > 2:
            inst.opcode = "udiv"
        elif inst.opcode == "store" and inst.volatile is False and inst.value.type is ir.I16:
            inst.erase()
        elif inst.opcode == "mul" and not inst.flags:
            inst.flags = frozenset(["nsw"])
        elif inst.opcode == "call" and "RUN" in inst.callee.name:
            raise ValueError({HOSTILE!r})
        elif inst.opcode == "xor":
            inst.replace_with(inst.lhs)
            inst.opcode
"""
QUOTED = HOSTILE.replace('"', "\\22")
INPUT = f"""
declare void @"{QUOTED}"()

define i8 @value(i8 %x, i8 %y, i1 %c) {{
  br i1 %c, label %divide, label %other
divide:
  %q = sdiv i8 %x, %y
  ret i8 %q
other:
  ret i8 0
}}
define void @memory(ptr %p) {{
  store i16 7, ptr %p
  ret void
}}
define i8 @poison(i8 %x) {{
  %r = mul i8 %x, %x
  ret i8 %r
}}
define void @crash() {{
  call void @"{QUOTED}"()
  ret void
}}
define i8 @erased(i8 %x) {{
  %r = xor i8 %x, 1
  ret i8 %r
}}
"""


class Project:
    """A folder with a pass of five bugs, all of which go when FIXED is set."""

    hostile = HOSTILE

    def __init__(self, folder):
        self.folder = folder
        (folder / "my passes.py").write_text(PASSES)
        (folder / "input.ll").write_text(INPUT)
        self.spec = f"{folder}/my passes.py:fold"

    def run(self, *command, fixed=False):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "FIXED": "1" * fixed}
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False)

    def finding(self, word):
        (folder,) = (path.parent for path in self.folder.glob("out/findings/*/src.ll") if word in path.read_text())
        return folder


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    project.reduced = project.run("irfuzz", "reduce", "input.ll", "--pass", project.spec, "--out", "out", "--json")
    return project
