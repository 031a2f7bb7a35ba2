import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

from irfuzz.cli import main

RIGHT = """
from irfuzz import ir

def fold(fn: ir.Function):
    for inst in fn.instructions():
        if inst.opcode in ("add", "xor"):
            inst.set_operands(inst.operands[::-1])
"""
WRONG = RIGHT.replace('"xor"', '"xor", "sub"')
TINY = """
extends = "integer"
size = [2, 3]
attributes = 0
flags = 0
undef = 0
types = ["i8"]
operations = ["add", "xor", "sub"]
statements = { compute = 1 }
"""


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """An empty project as the current folder, with a right pass, a wrong one and a small strategy."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # a killed run cannot clean up
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for name, text in {"right.py": RIGHT, "wrong.py": WRONG, "tiny.toml": TINY}.items():
        Path(name).write_text(text)
    return tmp_path


@pytest.fixture
def irfuzz(capfd, monkeypatch):
    """Run a command line in this process, which saves importing everything again."""

    def run(line):
        monkeypatch.setattr(sys, "argv", ["irfuzz", *line.split()])
        capfd.readouterr()
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code, *capfd.readouterr())

    return run


@pytest.fixture
def start():
    """Start a process of its own, which ends with the test."""
    started = []

    def popen(line, **options):
        words = line.split() if isinstance(line, str) else line
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(psutil.Popen(words, **pipes | options))
        return started[-1]

    yield popen
    for process in started:
        if process.poll() is None:
            process.kill()
        process.communicate()


@pytest.fixture
def wait_for():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not (result := condition()):
            assert time.monotonic() < deadline, "it never came about"
            time.sleep(0.02)
        return result

    return wait
