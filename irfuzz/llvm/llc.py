"""Running `llc`, and telling a construct that a back end does not support from a bug in it."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from irfuzz.errors import InputError
from irfuzz.llvm.crashes import QUICK_STACKS, refusal_of, running_on
from irfuzz.process import Death, Limits
from irfuzz.process.scratch import run_in_scratch

# With these, llc does not turn IR on its standard input into a whole object file.
OTHER_JOBS = re.compile(
    r"o|x|filetype|run-pass|passes|(start|stop)-(before|after)|version|help.*|print-pipeline-passes"
)
_FALLBACK = re.compile(r"^warning: Instruction selection used fallback path for (.*)", re.MULTILINE)
_DIAGNOSIS = re.compile(r"^(?:\S+ )?error: (?:\S+:\d+:\d+: )?(?:in function (\S+) .*?\): )?(.*)", re.MULTILINE)
_GIVING_UP = re.compile(
    r"^LLVM ERROR: ((?:unable to (?:legalize|translate|map|lower)|cannot select:|Cannot select: intrinsic"
    r"|.*(?i:unsupported|not (?:yet |currently )?(?:supported|implemented)|unimplemented|only supported|n't support"
    r"|not support|no libcall|requires? )).*)",
    re.MULTILINE,
)
_IN_FUNCTION = re.compile(r"\(in function: (.*)\)$|^- function: +(.*)|^In function: (.*)", re.MULTILINE)
_BAD_MACHINE_CODE = re.compile(r"^\*\*\* Bad machine code: (.*?) \*\*\*$", re.MULTILINE)
_AFTER_PASS = re.compile(r"^# (After .*)", re.MULTILINE)
_BISECTED = re.compile(r"^BISECT: running pass \(\d+\) (.*?) on ", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Compiled:
    """`code` is an object file, or assembly."""

    code: bytes
    log: str = ""

    @property
    def fallbacks(self) -> set[str]:
        """The functions that GlobalISel gave up on."""
        return set(_FALLBACK.findall(self.log))

    @property
    def passes(self) -> list[str]:
        """Under `-opt-bisect-limit`, each run of a pass that could have been skipped."""
        return _BISECTED.findall(self.log)


@dataclass(frozen=True, slots=True)
class Refused:
    """The back end says that it does not support something."""

    reason: str
    function: str | None = None


@dataclass(frozen=True, slots=True)
class Unverified:
    """The machine verifier rejects what a pass made."""

    rule: str
    place: str
    log: str
    function: str | None


Trouble = Refused | Unverified | Death
Compilation = Compiled | Trouble


def split_flags(given: str) -> dict[str, str]:
    """Each flag as one word, by its name. `-mattr` may be repeated."""
    try:
        words = shlex.split(given)
    except ValueError as error:
        raise InputError(f"llc:{given} cannot be split into words: {error}") from None
    joined: list[str] = []
    for word in words:
        if joined and "=" not in joined[-1] and (not word.startswith("-") or joined[-1].lstrip("-") == "mattr"):
            joined[-1] += f"={word}"
        elif word.startswith("-") and word.strip("-"):
            joined.append(word)
        else:
            raise InputError(f"llc:{given}: '{word}' is not a flag. Write them as in 'llc:-O2 -mcpu=znver3'")
    flags: dict[str, str] = {}
    for word in joined:
        name, _, value = word.lstrip("-").partition("=")
        name = "O" if re.fullmatch(r"O\w?", name) else name
        if OTHER_JOBS.fullmatch(name):
            raise InputError(f"llc:{given}: leave out -{name}, since irfuzz needs a whole object file to run")
        if name == "mattr" and name in flags:
            flags[name] += f",{value}"
        else:
            flags[name if name == "O" or flags.get(name, word) == word else word] = word
    return flags


def run_llc(command: Sequence[str], text: str, limits: Limits) -> Compilation:
    with TemporaryDirectory(prefix="irfuzz-") as folder:
        output = Path(folder, "code")
        try:
            result = run_in_scratch([*command, "-o", str(output)], text, limits, QUICK_STACKS)
        except OSError as error:
            raise InputError(f"cannot run {command[0]}: {error.strerror}") from None
        if isinstance(result, Death):
            return trouble_in(result, text)
        if not output.is_file():
            raise InputError(f"{shlex.join(command)} writes no output")
        return Compiled(output.read_bytes(), result.log)


def trouble_in(death: Death, text: str) -> Trouble:
    log = death.log
    if death.cause != "crash":
        return death
    if rule := _BAD_MACHINE_CODE.search(log):
        places = _AFTER_PASS.findall(log[: rule.start()])
        return Unverified(rule[1], places[-1] if places else "", log[rule.start() :], _suspect_in(log[rule.start() :]))
    if found := _GIVING_UP.search(log):
        return Refused(_IN_FUNCTION.sub("", found[1]).strip(), _suspect_in(log))
    if "input module cannot be verified" in log or "input module is broken" in log:
        return Refused(f"its LLVM rejects it: {log.splitlines()[0]}")
    if death.status == 1 and (complaint := refusal_of(log, text)):
        return Refused(f"its LLVM cannot read it: {complaint}")
    if "LLVM ERROR" not in log and (found := _DIAGNOSIS.search(log)):
        return Refused(found[2], found[1])
    return death


def suspect_of(trouble: Trouble) -> str | None:
    return _suspect_in(trouble.log) if isinstance(trouble, Death) else trouble.function


def _suspect_in(log: str) -> str | None:
    """The function that llc says it was working on."""
    found = _IN_FUNCTION.search(log)
    return next(filter(None, found.groups()), None) if found else running_on(log)
