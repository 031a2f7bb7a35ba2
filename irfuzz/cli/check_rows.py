"""The rows that `irfuzz check` prints: one for each function, and one for a file that cannot be read."""

from __future__ import annotations

import json
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, NamedTuple, TextIO

from irfuzz.campaign.paths import ir_files
from irfuzz.check.outcome import Kind, Outcome, Status, Subject
from irfuzz.cli.options import Exit
from irfuzz.errors import InputError
from irfuzz.llvm.files import read_module
from irfuzz.report.escapes import printable

if TYPE_CHECKING:
    from irfuzz import ir

BOTH, SOURCE, TARGET = ".srctgt.ll", ".src.ll", ".tgt.ll"
UNCHANGED = "the pass did not change it"
INTERNAL = "internal error of irfuzz"


class Row(NamedTuple):
    file: Path
    function: str
    verdict: str
    detail: str


def of_pairs(paths: Sequence[Path]) -> Iterator[Row]:
    if len(paths) == 2 and not any(path.is_dir() or path.name.endswith(BOTH) for path in paths):
        yield from _guarded(paths[0], partial(_pair, *paths))
        return
    for path in paths:
        files = ir_files(path)
        if path.is_dir():
            present = set(files)
            lone_targets = [file for file in files if file.name.endswith(TARGET) and _twin(file) not in present]
            files = sorted([*(file for file in files if file.name.endswith((BOTH, SOURCE))), *lone_targets])
            if not files:
                raise InputError(f"{path}: it has no *{BOTH} file and no *{SOURCE}, *{TARGET} pair")
        for file in files:
            if file.name.endswith((SOURCE, TARGET)):
                source, target = (file, _twin(file)) if file.name.endswith(SOURCE) else (_twin(file), file)
                yield from _guarded(source, partial(_pair, source, target))
            else:
                yield from _guarded(file, partial(_pair, file, None))


def of_pass(paths: Sequence[Path], subject: Subject) -> Iterator[Row]:
    for path in paths:
        if not (files := ir_files(path)):
            raise InputError(f"{path}: it has no .ll or .bc file")
        for file in files:
            yield from _guarded(file, partial(_under_pass, file, subject))


def show(rows: Iterable[Row], stdout: TextIO, as_json: bool) -> Exit:
    verdicts: Counter[str] = Counter()
    bad_files = unchanged = 0
    for row in rows:
        verdicts[row.verdict] += 1
        unchanged += row.detail == UNCHANGED
        is_bad_file = row.verdict == "error" and not row.detail.startswith(INTERNAL)
        bad_files += is_bad_file
        if is_bad_file:
            print(f"irfuzz: {printable(row.detail)}", file=sys.stderr)
        if as_json:
            print(json.dumps(row._asdict() | {"file": str(row.file)}), file=stdout)
        elif not is_bad_file:
            first, _, rest = printable(row.detail).partition("\n")
            place = printable(f"{row.file}: @{row.function}" if row.function else str(row.file))
            print(f"{place}: {row.verdict}{first and f': {first}'}", file=stdout)
            if rest:
                print(indent(rest.rstrip(), "    "), end="\n\n", file=stdout)
    if not as_json and verdicts.total() > 1:
        print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()), file=stdout)
    if any(kind in verdicts for kind in Kind):
        return Exit.FINDING
    if bad_files:
        return Exit.BAD_INPUT
    if unchanged == verdicts.total():
        print(
            f"irfuzz: nothing was checked: {'the pass changed' if unchanged else 'there is'} no function",
            file=sys.stderr,
        )
        return Exit.INCOMPLETE
    return Exit.CLEAN if set(verdicts) == {"ok"} else Exit.INCOMPLETE


def _twin(file: Path) -> Path:
    own, other = (SOURCE, TARGET) if file.name.endswith(SOURCE) else (TARGET, SOURCE)
    return file.with_name(file.name.removesuffix(own) + other)


def _guarded(file: Path, rows: Callable[[], Iterable[Row]], function: str = "") -> Iterator[Row]:
    """One bad file, or one fault of irfuzz, must not cost the rest of a folder."""
    try:
        yield from rows()
    except InputError as error:
        yield Row(file, function, "error", str(error))
    except Exception as error:
        yield Row(file, function, "error", f"{INTERNAL}: {error!r}\n{traceback.format_exc()}")


def _pair(source: Path, target: Path | None) -> Iterator[Row]:
    from irfuzz.check.modules import check_modules, check_src_tgt

    module = read_module(source)
    other = None if target is None else read_module(target)
    try:
        for name, verdict in check_src_tgt(module) if other is None else check_modules(module, other):
            yield Row(source, name, verdict.word, verdict.detail or verdict.summary)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def _under_pass(file: Path, subject: Subject) -> Iterator[Row]:
    functions = read_module(file).definitions
    for start in range(0, len(functions), subject.batch_size):
        yield from _examined(file, subject, functions[start : start + subject.batch_size])


def _examined(file: Path, subject: Subject, functions: list[ir.Function]) -> Iterator[Row]:
    def rows(some: list[ir.Function]) -> list[Row]:
        return [_row(file, *pair) for pair in zip(some, subject.examine(some, thorough=True), strict=True)]

    try:
        yield from rows(functions)
    except InputError:
        raise
    except Exception:  # find the function that irfuzz fails on
        for function in functions:
            yield from _guarded(file, partial(rows, [function]), function.name)


def _row(file: Path, function: ir.Function, outcome: Outcome) -> Row:
    if outcome.status is Status.UNCHANGED:
        return Row(file, function.name, "ok", UNCHANGED)
    if not outcome.failures:
        return Row(file, function.name, outcome.status, outcome.detail)
    from irfuzz.report.terminal import describe_failure

    first, *others = outcome.failures
    details = [describe_failure(first), *(f"Also {other.kind}: {describe_failure(other)}" for other in others)]
    return Row(file, function.name, first.kind, "\n\n".join(details))
