import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest


class Project:
    """A folder outside the checkout, in which pytest runs as an author would run it."""

    def __init__(self, path):
        self.path = path

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(dedent(text))

    def run(self, *command, stdin=""):
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "COV_"))}
        environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"
        environment |= {"COLUMNS": "200", "PYTHONDONTWRITEBYTECODE": "1"}
        return subprocess.run(
            command,
            cwd=self.path,
            env=environment,
            input=stdin,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def pytest(self, *arguments, stdin=""):
        return self.run(sys.executable, "-m", "pytest", *arguments, stdin=stdin)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
