"""The work of `irfuzz check`: files read one at a time, cut into tasks of a few functions, and run on the cores."""

from __future__ import annotations

import os
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import NamedTuple

from irfuzz import ir
from irfuzz.campaign.paths import ir_files
from irfuzz.check.judge import judge
from irfuzz.check.modules import check_functions, src_tgt_pairs
from irfuzz.check.outcome import Outcome, Status
from irfuzz.check.ranking import ranked
from irfuzz.check.splitting import examine_each
from irfuzz.check.subject import Subject
from irfuzz.cli.check_rows import Progress, Row
from irfuzz.errors import InputError
from irfuzz.ir.disposal import seldom_collecting
from irfuzz.llvm.files import read_module
from irfuzz.process import Death
from irfuzz.process.ordered import ordered_map

BOTH, SOURCE, TARGET = ".srctgt.ll", ".src.ll", ".tgt.ll"
_PYTHON_BATCH = 8  # some checks of a Python pass start an interpreter for each batch
_TASKS_BEFORE_PRELOADING = 4

Wanted = Callable[[str], bool]  # by a function's name


class Task(NamedTuple):
    """`functions` names those that its rows account for."""

    file: Path
    functions: Sequence[str]
    rows: Callable[[], Iterable[Row]]


class File(NamedTuple):
    """It is read when its tasks are asked for."""

    path: Path
    tasks: Callable[[Wanted], list[Task]]


def of_pairs(paths: Sequence[Path]) -> list[File]:
    if _are_source_and_target(paths):
        return [File(paths[0], partial(_two_files, paths[0], paths[1]))]
    pairs = (_pair(file) for path in paths for file in _files_of_pairs(path))
    return list({pair.path: pair for pair in pairs}.values())  # a glob may name both halves


def _are_source_and_target(paths: Sequence[Path]) -> bool:
    """The glob `*.src.ll` may happen to give two files, which then stand for two pairs."""
    if len(paths) != 2 or any(os.path.isdir(path) or path.name.lower().endswith(BOTH) for path in paths):
        return False
    return not all(path.name.lower().endswith(SOURCE) and os.path.exists(_twin(path)) for path in paths)


def of_pass(paths: Sequence[Path], subject: Subject) -> list[File]:
    found = []
    for path in paths:
        if not (files := ir_files(path)):
            raise InputError(f"{path}: it has no .ll or .bc file")
        found += [File(file, partial(_under_pass, file, subject)) for file in files]
    return found


def rows(files: Sequence[File], names: Sequence[str], jobs: int, progress: Progress) -> Generator[Row, None, None]:
    """Of the functions with those names, or of all, in the order of the files and within them."""
    wanted = {name.removeprefix("@") for name in names}
    unseen, last, numbers = set(wanted), list[Row](), count()

    def tasks() -> Iterator[Task]:
        for file in files:
            try:
                found = file.tasks(lambda name: not wanted or name in wanted)
            except Exception as error:  # one bad file, or one fault of irfuzz, must not cost the rest of a folder
                found = [Task(file.path, (), [_error_row(file.path, "", error)].copy)]
            unseen.difference_update(name for task in found for name in task.functions)
            progress.read(sum(len(task.functions) for task in found))
            for task in found:
                if jobs > 1 and next(numbers) == _TASKS_BEFORE_PRELOADING:  # once, and not in each further child
                    import_module("numpy.random")
                    import_module("irfuzz.check.refinement.solving")
                    import_module("irfuzz.check.refinement.search.paths")
                yield task

    for task, result in ordered_map(_run, tasks(), jobs) if jobs > 1 else ((task, _run(task)) for task in tasks()):
        progress.clear()
        if isinstance(result, Death):
            why = f"the worker that checked it died: {result.summary}"
            yield from (Row(task.file, name, "error", why, is_internal=True) for name in task.functions or [""])
        elif result != last or not all(row.is_bad_input for row in result):  # each task of a file may meet one error
            yield from (last := result)
        progress.checked(len(task.functions))
    progress.clear()
    if unseen:
        raise InputError(f"--function: no function @{min(unseen)} is defined in what was read")


@seldom_collecting()
def _run(task: Task) -> list[Row]:
    try:
        return list(task.rows())
    except InputError as error:  # of the file, or of the options
        return [_error_row(task.file, "", error)]
    except Exception as error:
        return [_error_row(task.file, name, error) for name in task.functions or [""]]


def _error_row(file: Path, function: str, error: Exception) -> Row:
    if isinstance(error, InputError):
        return Row(file, function, "error", str(error))
    detail = f"internal error of irfuzz: {error!r}\n{''.join(traceback.format_exception(error))}"
    return Row(file, function, "error", detail, is_internal=True)


def _files_of_pairs(path: Path) -> Sequence[Path]:
    files = ir_files(path)
    if path.is_dir():
        present = set(files)
        lone_targets = [file for file in files if file.name.lower().endswith(TARGET) and _twin(file) not in present]
        files = sorted([*(file for file in files if file.name.lower().endswith((BOTH, SOURCE))), *lone_targets])
        if not files:
            raise InputError(f"{path}: it has no *{BOTH} file and no *{SOURCE}, *{TARGET} pair")
    return files


def _twin(file: Path) -> Path:
    own, other = (SOURCE, TARGET) if file.name.lower().endswith(SOURCE) else (TARGET, SOURCE)
    stem, ending = file.name[: -len(own)], file.name[-len(own) :]
    in_like_case = (new.upper() if old.isupper() else new for old, new in zip(ending, other, strict=True))
    return file.with_name(stem + "".join(in_like_case))


def _pair(file: Path) -> File:
    if not file.name.lower().endswith((SOURCE, TARGET)):
        return File(file, partial(_one_file, file))
    source, target = (file, _twin(file)) if file.name.lower().endswith(SOURCE) else (_twin(file), file)
    return File(source, partial(_two_files, source, target))


def _one_file(file: Path, is_wanted: Wanted) -> list[Task]:
    def judged(source: ir.Function, target: ir.Function | None) -> Iterator[Row]:
        lone = Outcome(Status.UNSUPPORTED, "the other half of its pair is not defined")
        yield _row_of_pair(file, source, judge(source, target, thorough=True) if target else lone)

    pairs = src_tgt_pairs(read_module(file))
    if not any(target for _, target in pairs):
        raise InputError(f"{file}: no pair of functions @src and @tgt is defined; give two files, or use --pass")
    return [Task(file, [src.name], partial(judged, src, tgt)) for src, tgt in pairs if is_wanted(src.name)]


def _two_files(source: Path, target: Path, is_wanted: Wanted) -> list[Task]:
    def judged(function: ir.Function) -> Iterator[Row]:
        return (_row_of_pair(source, *each) for each in check_functions([function], other))

    module, other = read_module(source), read_module(target)
    return [Task(source, [each.name], partial(judged, each)) for each in module.definitions if is_wanted(each.name)]


def _row_of_pair(file: Path, function: ir.Function, outcome: Outcome) -> Row:
    outcome.failures = tuple(map(ranked, outcome.failures))
    failure = next(iter(outcome.failures), None)
    verdict, detail = (failure.kind, failure.detail) if failure else (outcome.status, "")
    return Row(file, function.name, verdict, detail or outcome.detail, outcome)


def _under_pass(file: Path, subject: Subject, is_wanted: Wanted) -> list[Task]:
    def examined(batch: Sequence[ir.Function]) -> Iterator[Row]:
        for each, result in examine_each(subject, batch, thorough=True):
            yield (
                _error_row(file, each.name, result)
                if isinstance(result, Exception)
                else row_under_pass(file, each.name, result)
            )

    functions = [each for each in read_module(file).definitions if is_wanted(each.name)]
    size = _PYTHON_BATCH if subject.python_function else 1
    batches = [functions[start : start + size] for start in range(0, len(functions), size)]
    return [Task(file, [each.name for each in batch], partial(examined, batch)) for batch in batches]


def row_under_pass(file: Path, function: str, outcome: Outcome) -> Row:
    if outcome.standing and not outcome.failures:
        shared = outcome.standing[0]
        return Row(file, function, Status.STANDING, f"{shared.kind} in the baseline too: {shared.summary}", outcome)
    if outcome.status is Status.UNCHANGED and outcome.is_affected is False:
        return Row(file, function, "unaffected", "the baseline does the same, so it was not checked", outcome)
    if outcome.status is Status.UNCHANGED:
        return Row(file, function, "ok", "the pass did not change it", outcome)
    if not outcome.failures:
        return Row(file, function, outcome.status, outcome.detail, outcome)
    from irfuzz.report.terminal import describe_failure  # which loads Rich

    outcome.failures = tuple(sorted(map(ranked, outcome.failures), key=lambda failure: failure.severity.place))
    first, *others = outcome.failures
    details = [describe_failure(first), *(f"Also {other.kind}: {describe_failure(other)}" for other in others)]
    details += [f"Refinement: {outcome.refinement}"] if outcome.refinement else []
    return Row(file, function, first.kind, "\n\n".join(details), outcome)
