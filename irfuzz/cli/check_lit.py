"""The work of `irfuzz check --lit`: the commands of each test, and the functions that they change."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from irfuzz import ir
from irfuzz.campaign.paths import lit_files
from irfuzz.check.options import SubjectOptions
from irfuzz.check.outcome import Outcome, Status
from irfuzz.check.subjects.lit import LitReader, LitRun, LlcRun, WholeModule
from irfuzz.cli.check_rows import Row
from irfuzz.cli.check_tasks import File, Task, Wanted, row_under_pass
from irfuzz.ir.spelling import read_name
from irfuzz.llvm.crashes import running_on
from irfuzz.llvm.lit.steps import Skipped
from irfuzz.llvm.module_text import changed_functions
from irfuzz.process import Death, Output


def of_tests(paths: Sequence[Path], options: SubjectOptions) -> list[File]:
    reader = LitReader(options)
    return [File(file, partial(_tasks, file, reader)) for file in lit_files(paths)]


def _tasks(file: Path, reader: LitReader, is_wanted: Wanted) -> list[Task]:
    tasks = []
    for run in reader.runs(file):
        if isinstance(run, Skipped):
            tasks.append(Task(file, (), [Row(file, "", "skipped", run.detail, line=run.line, skip=run.reason)].copy))
        elif isinstance(run, LlcRun):
            wanted = [each for each in run.module.definitions if is_wanted(each.name)]
            tasks += [Task(file, [function.name], partial(_compiled, file, run, function)) for function in wanted]
        else:
            tasks += _tasks_of(file, run, is_wanted)
    return tasks


def _compiled(file: Path, run: LlcRun, function: ir.Function) -> Iterator[Row]:
    (outcome,) = run.subject.examine([function], thorough=True)
    yield row_under_pass(file, function.name, outcome)._replace(line=run.line, pass_name=run.subject.name)


def _tasks_of(file: Path, run: LitRun, is_wanted: Wanted) -> Iterator[Task]:
    def row(name: str, outcome: Outcome) -> Row:
        return row_under_pass(file, name, outcome)._replace(line=run.line, pass_name=run.subject.name)

    def examined(function: ir.Function, name: str) -> Iterator[Row]:
        (outcome,) = whole.examine([function], thorough=True)
        if not whole.is_only_for_callers(function, outcome):
            yield row(name, outcome)

    whole: WholeModule = run.whole()
    if not isinstance(whole.result, Output):  # which befell the module, and no one function
        suspect = running_on(whole.result.log) if isinstance(whole.result, Death) else None
        named = suspect if suspect and f"@{suspect}" in whole.before.definitions else ""
        stand_in = ir.parse_function("define void @irfuzz.module() { ret void }")
        names = [name for spelled in whole.before.definitions if is_wanted(name := read_name(spelled[1:]))]
        yield Task(file, names, partial(examined, stand_in, named))
        return
    functions, unread = run.functions()
    for spelled, why in unread.items():
        if is_wanted(name := read_name(spelled[1:])):
            outcome = Outcome(Status.UNSUPPORTED, why) if _is_changed(spelled, whole) else Outcome(Status.UNCHANGED)
            yield Task(file, [name], [row(name, outcome)].copy)
    for function in functions:
        if is_wanted(function.name):
            yield Task(file, [function.name], partial(examined, function, function.name))


def _is_changed(spelled: str, whole: WholeModule) -> bool:
    """With a baseline, whether the two builds differ on it."""
    old = whole.baseline and whole.baseline.subject
    if isinstance(old, WholeModule) and spelled in old.after.definitions:
        return bool(changed_functions(old.after, whole.after, [spelled]))
    return spelled in whole.changed
