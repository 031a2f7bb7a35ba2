"""`irfuzz replay`"""

from __future__ import annotations

import json
import shlex
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from irfuzz.cli import options
from irfuzz.cli.options import Exit
from irfuzz.errors import InputError

if TYPE_CHECKING:
    from irfuzz.campaign.store.finding import Finding
    from irfuzz.check.subject import Subject
    from irfuzz.check.subjects.loading import SubjectOptions

Row = dict[str, str]

_SKIP, _ABORT = 125, 128  # to git bisect, which takes every other failing status below 128 for "bad"


class _UnusablePass(InputError):
    """The fault may be the build's, and not the command line's."""


@click.command()
@click.argument("path", metavar="DIR | FILE", type=options.PATH)
@options.passes
@click.option(
    "--opt", "builds", metavar="PATH", multiple=True, help="The opt that runs opt: passes. Repeat to compare."
)
@options.running_any_opt
@click.option("--bisect", is_flag=True, help=f"For git bisect run: exit with {_SKIP} if this build cannot be judged.")
@options.as_json
def replay(
    path: Path, passes: tuple[str, ...], builds: tuple[str, ...], bisect: bool, as_json: bool, **running: Any
) -> None:
    """Run findings again, and say which are fixed, or which of several builds have each bug. Nothing is written.

    A finding is data: a program, opt pipeline or Python file that it names runs only if you name it again. One --pass
    that no finding names takes the place of their own, to try a fix.
    """
    from irfuzz.campaign.store.finding import State
    from irfuzz.cli.process import own_stdout

    is_ir = path.is_file() and path.suffix.lower() != ".json"
    rows_of = partial(_replay_file if is_ir else _replay_findings, path, list(passes))
    chosen = {build: options.subject_options(running | {"opt": build}) for build in builds or [None]}
    try:
        with own_stdout() as stdout:
            if len(chosen) > 1:
                states = _compare(
                    {build or "": _of_build(rows_of, each) for build, each in chosen.items()}, stdout, as_json
                )
            else:
                states = _list(rows_of(chosen[builds[0] if builds else None]), stdout, as_json)
    except InputError as error:
        if not bisect:
            raise
        options.warn(error)
        sys.exit(_SKIP if isinstance(error, _UnusablePass) else _ABORT)
    if states[State.STILL_FAILING]:
        sys.exit(Exit.FINDING)
    sys.exit(Exit.CLEAN if set(states) == {State.FIXED} else _SKIP if bisect else Exit.INCOMPLETE)


def _list(rows: Iterable[Row], stdout: TextIO, as_json: bool) -> Counter[str]:
    from irfuzz.report.escapes import printable

    states: Counter[str] = Counter()
    for row in rows:
        states[row["state"]] += 1
        words = [row["id"], row["pass"], row["state"].replace("-", " "), row["detail"]]
        print(json.dumps(row) if as_json else printable(": ".join(filter(None, words))), file=stdout)
    if not as_json and states.total() != 1:
        counts = ", ".join(f"{count} {state.replace('-', ' ')}" for state, count in states.most_common())
        print(counts or "There is nothing to replay.", file=stdout)
    return states


def _of_build(rows_of: Callable[..., Iterable[Row]], chosen: SubjectOptions) -> list[Row]:
    """One build may lack a pass that the others have, but each must run."""
    from irfuzz.check.subjects.loading import load_subject

    load_subject("opt:verify", replace(chosen, opt_args=()))
    return list(rows_of(chosen, may_lack_passes=True))


def _compare(builds: Mapping[str, list[Row]], stdout: TextIO, as_json: bool) -> Counter[str]:
    from irfuzz.report.builds import print_builds

    rows = [
        row | {"opt": build}
        for each in zip(*builds.values(), strict=True)
        for build, row in zip(builds, each, strict=True)
    ]
    if as_json:
        stdout.writelines(json.dumps(row) + "\n" for row in rows)
    else:
        print_builds(builds, stdout)
    return Counter(row["state"] for row in rows)


def _load(name: str, chosen: SubjectOptions) -> Subject:
    from irfuzz.check.subjects.loading import load_subject

    try:
        return load_subject(name, chosen)
    except InputError as error:
        raise _UnusablePass(str(error)) from None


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


def _replay_findings(
    path: Path, named: list[str], chosen: SubjectOptions, may_lack_passes: bool = False
) -> Iterator[Row]:
    from irfuzz.campaign.replay import Replayed
    from irfuzz.campaign.replay import replay as run_again
    from irfuzz.campaign.store.finding import State

    findings = findings_in(path)
    load = cache(_load)
    for name in () if may_lack_passes else named:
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
    from irfuzz.check.outcome import Kind
    from irfuzz.check.subjects.codegen import LEVELS
    from irfuzz.report.wording import pass_arguments

    needed = [option for option in ("valgrind", "opt", "llc", "opt_args", "plugins") if applies(option, name)]
    lacks_tool = any(finding.options.get(option) and not getattr(chosen, option) for option in needed)
    lacks_tool |= finding.kind is Kind.MISSED_OPTIMIZATION and not (chosen.baseline or chosen.baseline_plugins)
    if lacks_tool or (
        ":" in name and not name.startswith(("llvm:", *(f"{each}:" for each in LEVELS))) and name not in named
    ):
        raise InputError(f"it needs programs that you have not named; add {shlex.join(pass_arguments(finding, name))}")


def _replay_file(path: Path, named: list[str], chosen: SubjectOptions, may_lack_passes: bool = False) -> Iterator[Row]:
    """Unlike `irfuzz check`, this takes a pass that now leaves a function alone for fixed."""
    from irfuzz.campaign.replay import judged
    from irfuzz.check.outcome import Outcome, Status
    from irfuzz.llvm import read_module

    if not named:
        raise InputError(f"{path} is IR, which names no pass: add --pass")
    options.refuse_idle(vars(chosen), named)
    functions = read_module(path).definitions
    for name in named:
        try:
            outcomes = _load(name, chosen).examine(functions, thorough=True)
        except _UnusablePass as error:
            if not may_lack_passes:
                raise
            outcomes = [Outcome(Status.UNSUPPORTED, str(error))] * len(functions)
        for function, outcome in zip(functions, outcomes, strict=True):
            result, kind = judged(outcome), outcome.failures[0].kind if outcome.failures else ""
            row = {"id": f"@{function.name}", "kind": kind, "pass": name}
            yield row | {"state": result.state, "detail": result.detail}
