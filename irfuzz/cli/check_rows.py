"""The rows that `irfuzz check` prints: one for each function, and one for a file that cannot be read."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from textwrap import indent
from typing import NamedTuple, TextIO

from irfuzz.campaign.store.excuses import Excuses
from irfuzz.check.outcome import NO_EVIDENCE, Kind, Outcome, Status
from irfuzz.cli.options import Exit, warn
from irfuzz.llvm.lit.skips import Reason
from irfuzz.report.escapes import printable
from irfuzz.report.wording import counted, severity_text

_CLEAR_LINE = "\r\x1b[K"
_SECONDS_BETWEEN_LINES = 20


class Row(NamedTuple):
    """`outcome` is None for an error, which is in the input unless it `is_internal`.

    A lit test's row has the `line` of its command, and either the `pass_name` or the reason to `skip` it.
    """

    file: Path
    function: str
    verdict: str
    detail: str
    outcome: Outcome | None = None
    is_internal: bool = False
    line: int = 0
    pass_name: str = ""
    skip: Reason | None = None

    @property
    def is_bad_input(self) -> bool:
        return self.outcome is None and not self.is_internal and not self.skip

    @property
    def place(self) -> str:
        file = f"{self.file}:{self.line}" if self.line else str(self.file)
        return f"{file}: @{self.function}" if self.function else file


class Progress:
    """On stderr: a line that is redrawn on a terminal, and elsewhere a new one now and then."""

    def __init__(self, files: int) -> None:
        self._files, self._is_live = files, sys.stderr.isatty()
        self._read = self._found = self._checked = 0
        self._shown_at = time.monotonic()

    def read(self, functions: int) -> None:
        self._read, self._found = self._read + 1, self._found + functions
        self._show()

    def checked(self, functions: int) -> None:
        self._checked += functions
        self._show()

    def clear(self) -> None:
        if self._is_live:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)

    def _show(self) -> None:
        text = f"irfuzz: checked {self._checked:,} of {self._found:,} functions"
        text += f" in {self._read:,} of {self._files:,} files" * (self._read < self._files)
        if self._is_live:
            print(_CLEAR_LINE + text, end="", file=sys.stderr, flush=True)
        elif time.monotonic() - self._shown_at > _SECONDS_BETWEEN_LINES:
            self._shown_at = time.monotonic()
            print(text, file=sys.stderr)


def show(rows: Iterable[Row], stdout: TextIO, as_json: bool, excuses: Excuses) -> Exit:
    verdicts: Counter[str] = Counter()
    bad_files = unchanged = is_compared = 0
    skips: Counter[Reason] = Counter()
    for row in rows:
        if row.skip:
            skips[row.skip] += 1
            if row.skip.leaves_a_gap or row.detail:
                why = ": ".join(filter(None, [row.skip, row.detail]))
                print(printable(f"{row.place}: skipped: {why}"), file=sys.stderr if as_json else stdout)
            continue
        failures = row.outcome.failures if row.outcome else ()
        is_ignored = bool(failures) and all(map(excuses.ignores, failures))
        verdicts["ignored" if is_ignored else row.verdict] += 1
        unchanged += row.outcome is not None and row.outcome.status is Status.UNCHANGED
        is_compared |= row.outcome is not None and row.outcome.is_affected is not None
        bad_files += row.is_bad_input
        if row.is_bad_input:
            warn(row.detail)
        if as_json:
            fields = {"file": str(row.file), "function": row.function, "verdict": row.verdict, "detail": row.detail}
            command = {"line": row.line, "pass": row.pass_name} if row.line else {}
            print(json.dumps(fields | command | _findings_of(row.outcome, is_ignored)), file=stdout)
        elif not row.is_bad_input and row.verdict != "unaffected":
            first, _, rest = printable(row.detail).partition("\n")
            place = printable(row.place)
            print(f"{place}: {row.verdict}{first and f': {first}'}", file=stdout)
            if rest:
                print(indent(rest.rstrip(), "    "), file=stdout)
            if failures:
                print(f"    severity: {severity_text(failures[0])}{', ignored' * is_ignored}", file=stdout)
            if rest or failures:
                print(file=stdout)
    if not as_json and verdicts.total() > 1:
        print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()), file=stdout)
    if skips:
        print(skips_text(skips), file=sys.stderr if as_json else stdout)
    if any(kind in verdicts for kind in Kind):
        return Exit.FINDING
    if bad_files:
        return Exit.BAD_INPUT
    if unchanged == verdicts.total():
        why = "the patch affected" if is_compared else "the pass changed" if unchanged else "there is"
        warn(f"nothing was checked: {why} no function")
        return Exit.INCOMPLETE
    is_whole = set(verdicts) <= {"ok", "ignored", "unaffected", Status.STANDING} and not any(
        reason.leaves_a_gap for reason in skips
    )
    return Exit.CLEAN if is_whole else Exit.INCOMPLETE


def skips_text(skips: Counter[Reason]) -> str:
    reasons = "; ".join(f"{count} for {reason}" for reason, count in skips.most_common())
    return f"Skipped {counted(skips.total(), 'RUN line')}: {reasons}."


def _findings_of(outcome: Outcome | None, is_ignored: bool) -> dict[str, object]:
    failure = outcome.failures[0] if outcome and outcome.failures else None
    evidence = outcome.evidence if outcome else NO_EVIDENCE
    is_as_given = outcome and outcome.status is Status.UNCHANGED and outcome.is_affected is None
    proved = outcome is not None and not failure and (evidence.proved or is_as_given)
    changed = outcome is not None and outcome.status is not Status.UNCHANGED
    compared = {"affected": outcome.is_affected} if outcome and outcome.is_affected is not None else {}
    rank = {"severity": failure.severity, "needs": failure.needs, "ignored": is_ignored} if failure else {}
    return {**evidence._asdict(), "proved": bool(proved), "changed": changed, **compared, **rank}
