"""All that a worker on another machine needs, the user's files included."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import tempfile
from dataclasses import dataclass, replace
from importlib.metadata import version
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from irfuzz import ir
from irfuzz.campaign.own_code import LIBRARIES
from irfuzz.campaign.workers.job_runner import JobRunner
from irfuzz.campaign.workers.jobs import Result, Target
from irfuzz.campaign.workers.worker import Nudge, serve
from irfuzz.check.cases import source_text
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.errors import InputError

# If the coordinator is killed, nothing tells its workers.
IDLE_SECONDS = 60


@dataclass(frozen=True, slots=True)
class RemoteSetup:
    """`files` go by absolute path. They are laid out under a new root, so that they lie as they did to each other."""

    irfuzz: str
    releases: dict[str, int]
    targets: list[Target]
    examples: list[tuple[str, str]]
    options: SubjectOptions
    seed: int
    files: dict[str, bytes]
    folder: str
    search_path: list[str]

    @classmethod
    def of(cls, runner: JobRunner) -> RemoteSetup:
        plugins = tuple(str(Path(plugin).resolve()) for plugin in runner.options.plugins)
        old_plugins = tuple(str(Path(plugin).resolve()) for plugin in runner.options.baseline_plugins)
        has_python = any(subject.python_function for subject in runner.subjects.values())
        modules = _users_modules() if has_python else []
        return cls(
            irfuzz=version("irfuzz"),
            releases={name: subject.release for name, subject in runner.subjects.items()},
            targets=list(runner.targets),
            examples=[(function.name, source_text(function)) for function in runner.examples],
            options=replace(runner.options, plugins=plugins, baseline_plugins=old_plugins),
            seed=runner.seed,
            files={file: Path(file).read_bytes() for file in (*plugins, *old_plugins, *modules)},
            folder=os.getcwd(),
            search_path=[str(Path(entry).resolve()) for entry in sys.path],
        )

    def unpack(self, root: str) -> JobRunner:
        if (here := version("irfuzz")) != self.irfuzz:
            raise InputError(f"it has irfuzz {here}, and the coordinator {self.irfuzz}")
        for file, content in self.files.items():
            Path(root + file).parent.mkdir(parents=True, exist_ok=True)
            Path(root + file).write_bytes(content)
        Path(root + self.folder).mkdir(parents=True, exist_ok=True)
        os.chdir(root + self.folder)
        sys.path[:0] = [root + entry for entry in self.search_path if Path(root + entry).is_dir()]
        options = replace(self.options, plugins=tuple(root + plugin for plugin in self.options.plugins))
        options = replace(options, baseline_plugins=tuple(root + plugin for plugin in options.baseline_plugins))
        if options.baseline and options.baseline.startswith("/") and ".py:" in options.baseline:
            options = replace(options, baseline=root + options.baseline)
        subjects = {}
        for name, release in self.releases.items():
            subject = load_subject(root + name if name.startswith("/") else name, options)
            if subject.release != release:
                raise InputError(f"{name} is LLVM {subject.release} there, and {release} on the coordinator")
            subjects[name] = replace(subject, name=name) if name.startswith("/") else subject
        examples = [ir.parse(text).function(name) for name, text in self.examples]
        return JobRunner(subjects, self.targets, examples, options, self.seed, root=root)


def serve_remotely(connection: Connection[Any, Any]) -> None:
    """The main function of a worker process under Dask. Its first message is the setup."""
    for nudge in (Nudge.HURRY, Nudge.ABANDON):
        signal.signal(nudge.value, signal.SIG_IGN)
    with tempfile.TemporaryDirectory(prefix="irfuzz-worker-") as root:
        try:
            runner = pickle.loads(connection.recv_bytes()).unpack(os.path.realpath(root))
        except InputError as error:
            connection.recv()
            connection.send((Result(refusal=f"on a Dask worker: {error}"), True))
        else:
            serve(runner, root, connection, IDLE_SECONDS)


def _users_modules() -> list[str]:
    """The source of all that loading the passes imported, but for what is installed."""
    files = (
        vars(module).get("__file__") for name, module in list(sys.modules.items()) if name != "__main__" and module
    )
    paths = {Path(file).resolve() for file in files if isinstance(file, str) and file.endswith(".py")}
    return sorted(str(path) for path in paths if path.is_file() and not any(map(path.is_relative_to, LIBRARIES)))
