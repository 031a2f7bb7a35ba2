"""The rows that `irfuzz check` prints: one for each function, and one for a file that cannot be read."""

import json
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from textwrap import indent
from typing import NamedTuple, TextIO

from irfuzz import ir
from irfuzz.campaign.paths import ir_files
from irfuzz.check.modules import check_functions, check_src_tgt
from irfuzz.check.outcome import NO_EVIDENCE, Kind, Outcome, Status
from irfuzz.check.splitting import examine_each
from irfuzz.check.subject import Subject
from irfuzz.cli.options import Exit
from irfuzz.errors import InputError
from irfuzz.llvm.files import read_module
from irfuzz.report.escapes import printable
from irfuzz.report.terminal import describe_failure

BOTH, SOURCE, TARGET = ".srctgt.ll", ".src.ll", ".tgt.ll"


class Row(NamedTuple):
    """`outcome` is None for an error, which is in the input unless it `is_internal`."""

    file: Path
    function: str
    verdict: str
    detail: str
    outcome: Outcome | None = None
    is_internal: bool = False


def of_pairs(paths: Sequence[Path]) -> Iterator[Row]:
    if len(paths) == 2 and not any(path.is_dir() or path.name.lower().endswith(BOTH) for path in paths):
        yield from _guarded(paths[0], partial(_pair, *paths))
        return
    for path in paths:
        files = ir_files(path)
        if path.is_dir():
            present = set(files)
            lone_targets = [file for file in files if file.name.lower().endswith(TARGET) and _twin(file) not in present]
            files = sorted([*(file for file in files if file.name.lower().endswith((BOTH, SOURCE))), *lone_targets])
            if not files:
                raise InputError(f"{path}: it has no *{BOTH} file and no *{SOURCE}, *{TARGET} pair")
        for file in files:
            if file.name.lower().endswith((SOURCE, TARGET)):
                source, target = (file, _twin(file)) if file.name.lower().endswith(SOURCE) else (_twin(file), file)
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
        unchanged += row.outcome is not None and row.outcome.status is Status.UNCHANGED
        is_bad_file = row.outcome is None and not row.is_internal
        bad_files += is_bad_file
        if is_bad_file:
            print(f"irfuzz: {printable(row.detail)}", file=sys.stderr)
        if as_json:
            fields = {"file": str(row.file), "function": row.function, "verdict": row.verdict, "detail": row.detail}
            print(json.dumps(fields | _findings_of(row.outcome)), file=stdout)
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


def _findings_of(outcome: Outcome | None) -> dict[str, object]:
    failure = outcome.failures[0] if outcome and outcome.failures else None
    evidence = outcome.evidence if outcome else NO_EVIDENCE
    proved = outcome is not None and not failure and (evidence.proved or outcome.status is Status.UNCHANGED)
    return {**evidence._asdict(), "proved": proved, **({"needs": failure.needs} if failure else {})}


def _twin(file: Path) -> Path:
    own, other = (SOURCE, TARGET) if file.name.lower().endswith(SOURCE) else (TARGET, SOURCE)
    stem, ending = file.name[: -len(own)], file.name[-len(own) :]
    in_like_case = (new.upper() if old.isupper() else new for old, new in zip(ending, other, strict=True))
    return file.with_name(stem + "".join(in_like_case))


def _guarded(file: Path, rows: Callable[[], Iterable[Row]]) -> Iterator[Row]:
    """One bad file, or one fault of irfuzz, must not cost the rest of a folder."""
    try:
        yield from rows()
    except Exception as error:
        yield _error_row(file, "", error)


def _error_row(file: Path, function: str, error: Exception) -> Row:
    if isinstance(error, InputError):
        return Row(file, function, "error", str(error))
    detail = f"internal error of irfuzz: {error!r}\n{''.join(traceback.format_exception(error))}"
    return Row(file, function, "error", detail, is_internal=True)


def _pair(source: Path, target: Path | None) -> Iterator[Row]:
    module = read_module(source)
    other = None if target is None else read_module(target)
    try:
        for function, outcome in check_src_tgt(module) if other is None else check_functions(module.definitions, other):
            failure = next(iter(outcome.failures), None)
            verdict, detail = (failure.kind, failure.detail) if failure else (outcome.status, "")
            yield Row(source, function.name, verdict, detail or outcome.detail, outcome)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def _under_pass(file: Path, subject: Subject) -> Iterator[Row]:
    for function, result in examine_each(subject, read_module(file).definitions, thorough=True):
        yield _error_row(file, function.name, result) if isinstance(result, Exception) else _row(file, function, result)


def _row(file: Path, function: ir.Function, outcome: Outcome) -> Row:
    if outcome.status is Status.UNCHANGED:
        return Row(file, function.name, "ok", "the pass did not change it", outcome)
    if not outcome.failures:
        return Row(file, function.name, outcome.status, outcome.detail, outcome)
    first, *others = outcome.failures
    details = [describe_failure(first), *(f"Also {other.kind}: {describe_failure(other)}" for other in others)]
    details += [f"Refinement: {outcome.refinement}"] if outcome.refinement else []
    return Row(file, function.name, first.kind, "\n\n".join(details), outcome)
