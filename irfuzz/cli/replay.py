"""`irfuzz replay`"""

from __future__ import annotations

import json
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from irfuzz.cli import options
from irfuzz.cli.options import Exit
from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz.campaign.store.finding import Finding
    from irfuzz.check.subjects.loading import SubjectOptions

Row = dict[str, str]


@click.command()
@click.argument("path", metavar="DIR | FILE", type=options.PATH)
@options.passes
@options.running
@options.as_json
def replay(path: Path, passes: tuple[str, ...], as_json: bool, **running: Any) -> None:
    """Run findings again, and say which are fixed. Nothing is written.

    A finding is data: a program, opt pipeline or Python file that it names runs only if you name it again. One --pass
    that no finding names takes the place of their own, to try a fix.
    """
    from irfuzz.campaign.store.finding import State
    from irfuzz.cli.process import own_stdout
    from irfuzz.report.escapes import printable

    chosen = options.subject_options(running)
    states: Counter[str] = Counter()
    with own_stdout() as stdout:
        is_ir = path.is_file() and path.suffix.lower() != ".json"
        for row in (_replay_file if is_ir else _replay_findings)(path, list(passes), chosen):
            states[row["state"]] += 1
            words = [row["id"], row["pass"], row["state"].replace("-", " "), row["detail"]]
            print(json.dumps(row) if as_json else printable(": ".join(filter(None, words))), file=stdout)
        if not as_json and states.total() != 1:
            counts = ", ".join(f"{count} {state.replace('-', ' ')}" for state, count in states.most_common())
            print(counts or "There is nothing to replay.", file=stdout)
    if states[State.STILL_FAILING]:
        sys.exit(Exit.FINDING)
    sys.exit(Exit.CLEAN if set(states) == {State.FIXED} else Exit.INCOMPLETE)


def findings_in(path: Path) -> list[Finding]:
    """Those of an output folder, of a folder of findings' folders, or of one finding's folder."""
    from irfuzz.campaign.store.finding import MANIFEST, Finding
    from irfuzz.campaign.store.folder import STATISTICS, Store

    folder = path.parent if path.name == MANIFEST else path
    if not folder.is_dir():
        raise InputError(f"{path}: no such folder")
    manifests = [*folder.glob(MANIFEST)] or sorted(folder.glob(f"*/{MANIFEST}"))
    findings = Store(folder).findings() or [Finding.read(manifest.parent) for manifest in manifests]
    if not findings and not (folder / STATISTICS).exists():
        raise InputError(f"{path}: it holds no finding and no {STATISTICS}; name the --out folder of a run")
    return findings


def _replay_findings(path: Path, named: list[str], chosen: SubjectOptions) -> Iterator[Row]:
    from irfuzz.campaign.replay import Replayed
    from irfuzz.campaign.replay import replay as run_again
    from irfuzz.campaign.store.finding import State
    from irfuzz.check.subjects.loading import load_subject

    findings = findings_in(path)
    load = cache(load_subject)
    for name in named:
        load(name, chosen)  # the user's own mistake is an error, unlike a finding's
    unmatched = set(named) - {finding.pass_name for finding in findings}
    if unmatched and len(named) > 1:
        raise InputError(f"no finding in {path} is of --pass {min(unmatched)}")
    if findings:
        options.refuse_idle(vars(chosen), [*named, *(f.pass_name for f in findings if not unmatched)], loads=False)
    for finding in findings:
        name = named[0] if unmatched else finding.pass_name
        try:
            _require_consent(finding, name, named, chosen)
            result = run_again(finding, load(name, _with_limits_of(finding, chosen)))
        except InputError as error:
            result = Replayed(State.NOT_REPLAYED, detail=str(error))
        yield {"id": finding.id, "kind": finding.kind, "pass": name, "state": result.state, "detail": result.detail}


def _with_limits_of(finding: Finding, chosen: SubjectOptions) -> SubjectOptions:
    """A finding made under tighter limits than the defaults needs them to fail. It cannot loosen any."""
    usual = type(chosen)()
    for name in ("time_limit", "memory_limit"):
        stored = finding.options.get(name)
        if isinstance(stored, int | float) and 0 < stored < getattr(usual, name) == getattr(chosen, name):
            chosen = replace(chosen, **{name: finding.options[name]})
    return chosen


def _require_consent(finding: Finding, name: str, named: list[str], chosen: SubjectOptions) -> None:
    """Without the tools that it was found with, a finding would also pass for fixed."""
    from irfuzz.check.options import applies
    from irfuzz.report.wording import pass_arguments

    needed = [option for option in ("valgrind", "opt", "opt_args", "plugins") if applies(option, name)]
    lacks_tool = any(finding.options.get(option) and not getattr(chosen, option) for option in needed)
    if lacks_tool or (":" in name and not name.startswith("llvm:") and name not in named):
        raise InputError(f"it needs programs that you have not named; add {shlex.join(pass_arguments(finding, name))}")


def _replay_file(path: Path, named: list[str], chosen: SubjectOptions) -> Iterator[Row]:
    """Unlike `irfuzz check`, this takes a pass that now leaves a function alone for fixed."""
    from irfuzz.campaign.replay import judged
    from irfuzz.check.subjects.loading import load_subject
    from irfuzz.llvm import read_module

    if not named:
        raise InputError(f"{path} is IR, which names no pass: add --pass")
    options.refuse_idle(vars(chosen), named)
    functions = read_module(path).definitions
    for name in named:
        for function, outcome in zip(
            functions, load_subject(name, chosen).examine(functions, thorough=True), strict=True
        ):
            result, kind = judged(outcome), outcome.failures[0].kind if outcome.failures else ""
            yield {
                "id": f"@{function.name}",
                "kind": kind,
                "pass": name,
                "state": result.state,
                "detail": result.detail,
            }
