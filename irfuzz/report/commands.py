"""The commands that show a finding. Each line works by itself, wherever it is pasted."""

from __future__ import annotations

import os
import shlex
import shutil
from pathlib import Path

from irfuzz import ir
from irfuzz.campaign.store.finding import Finding
from irfuzz.campaign.store.statistics import Statistics
from irfuzz.check.outcome import Kind
from irfuzz.check.subjects.codegen import is_back_end
from irfuzz.native.standalone import SCRIPT
from irfuzz.report.wording import pass_arguments


def home(record: Finding | Statistics) -> Path:
    """Where the relative paths of its pass start: where the run was started, if that is on this machine."""
    return Path(record.directory if os.path.isdir(record.directory) else ".").absolute()


def from_home(record: Finding | Statistics, command: str) -> str:
    return f"cd {shlex.quote(str(home(record)))} && {command}"


def runs(statistics: Statistics) -> list[str]:
    """One for each shard. Of a run on another machine they are only a record."""
    lines = statistics.command.splitlines()
    return [from_home(statistics, line) for line in lines] if os.path.isdir(statistics.directory) else lines


def commands(finding: Finding, folder: Path) -> list[str]:
    folder = folder.resolve()
    folder = folder.relative_to(home(finding)) if folder.is_relative_to(home(finding)) else folder
    place = os.path.join(".", folder) if str(folder).startswith("-") else str(folder)
    lines = [shlex.join(["irfuzz", "replay", place, *pass_arguments(finding, finding.pass_name)])]
    if finding.opt_command:
        program, *arguments = finding.opt_command
        if finding.narrowed_pass.startswith("llvm:"):  # Debian installs no plain `opt`
            program = next(filter(shutil.which, [f"opt-{ir.LATEST_RELEASE}"]), program)
        if is_back_end(finding.narrowed_pass) and finding.kind is Kind.CRASH:  # it may lie in the assembler
            arguments += ["-filetype=obj", "-o", os.devnull]
        lines.insert(0, f"{shlex.join([program, *arguments])} < {shlex.quote(os.path.join(place, 'src.ll'))}")
    if finding.failure.machine_code and SCRIPT in finding.failure.machine_code.files:
        lines.append(shlex.join(["sh", os.path.join(place, SCRIPT)]))
    return [from_home(finding, line) for line in lines]
