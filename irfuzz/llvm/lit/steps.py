"""Following a test's IR through its RUN lines, to the `opt` and `llc` commands that get it."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from irfuzz.llvm.lit.script import Command, RunLine, commands, run_lines
from irfuzz.llvm.lit.skips import Reason, Skip
from irfuzz.llvm.lit.vocabulary import Vocabulary, transforms_in
from irfuzz.llvm.llc import OTHER_JOBS

_OPT = re.compile(r"%?opt|(.*/)?opt(-\d+)?")
_LLC = re.compile(r"%?llc|(.*/)?llc(-\d+)?")
_KEEPS_THE_IR = re.compile(r"(llvm-as|llvm-dis)(-\d+)?|cat")
_LEVEL = re.compile(r"O[0-3sz]")

Route = tuple[str, ...]  # the `--pass` strings that the test's own IR has gone through


class Step(NamedTuple):
    """One command of the RUN line that starts at `line`. Its input went through the passes `before` it."""

    line: int
    before: Route
    pass_name: str


class Skipped(NamedTuple):
    line: int
    reason: Reason
    detail: str = ""


class _Call(NamedTuple):
    """`pass_name` is None for a program that hands the IR on as it is."""

    input: str | None
    output: str | None
    pass_name: str | None = None
    transforms: bool = False


def steps_of(text: str, vocabulary: Vocabulary, of_llc: Callable[[], Vocabulary]) -> Iterator[Step | Skipped]:
    """For each RUN line, its steps; and why it was skipped, if it has none or they stop short."""
    files: dict[str, Route] = {"%s": ()}
    seen: set[tuple[Route, str]] = set()
    for line in run_lines(text):
        try:
            reason: Reason | None = Reason.NO_OPT
            for before, call in _calls(line, vocabulary, of_llc, files):
                assert call.pass_name is not None
                if call.transforms and (before, call.pass_name) not in seen:
                    seen.add((before, call.pass_name))
                    reason = None
                    yield Step(line.number, before, call.pass_name)
                elif reason not in (None, Reason.REPEAT):
                    reason = Reason.REPEAT if call.transforms else Reason.NO_TRANSFORM
            if reason:
                yield Skipped(line.number, reason)
        except Skip as skip:
            yield Skipped(line.number, skip.reason, skip.detail)


def _calls(
    line: RunLine, vocabulary: Vocabulary, of_llc: Callable[[], Vocabulary], files: dict[str, Route]
) -> Iterator[tuple[Route, _Call]]:
    """`files` holds what earlier commands would have written, and gets what these would."""
    piped: Route | None = None
    known, listed = dict(files), commands(line.text)
    for command in listed:  # whatever becomes of the line, what it overwrites is no longer known
        for file in _written(command):
            files.pop(file, None)
    for command in listed:
        program = command.words[0]
        is_opt, is_llc = _OPT.fullmatch(program), _LLC.fullmatch(program)
        names_a_tool = any(_OPT.fullmatch(word) or _LLC.fullmatch(word) for word in command.words)
        if ((is_opt or is_llc) and line.is_meant_to_fail) or (program == "not" and names_a_tool):
            raise Skip(Reason.MEANT_TO_FAIL)
        if program == "env" and names_a_tool:
            raise Skip(Reason.UNREADABLE_LINE, "env")
        earlier, known = known, {file: route for file, route in known.items() if file not in _written(command)}
        if not is_opt and not is_llc and not _KEEPS_THE_IR.fullmatch(program):
            piped = None
            continue
        call = (
            _opt_call(command, vocabulary)
            if is_opt
            else _llc_call(command, of_llc())
            if is_llc
            else _plain_call(command)
        )
        route = earlier.get(call.input) if call.input else piped if command.is_piped else None
        if call.pass_name and route is not None:
            yield route, call
            route = (*route, call.pass_name)
        elif call.transforms:
            raise Skip(Reason.OTHER_INPUT, call.input or "")
        route = None if is_llc else route
        piped = None if call.output else route
        if call.output and route is not None:
            files[call.output] = known[call.output] = route


def _written(command: Command) -> list[str]:
    """The temporary files that a command may change."""
    if _OPT.fullmatch(command.words[0]) or _KEEPS_THE_IR.fullmatch(command.words[0]):
        named = [command.stdout, *(after for word, after in pairwise(command.words) if word == "-o")]
    else:
        named = [command.stdout, *(command.words if command.words[0] in ("sed", "cp", "mv") else ())]
    return [file for file in named if file and file != "%s"]


def _plain_call(command: Command) -> _Call:
    inputs, output, words = [], command.stdout, iter(command.words[1:])
    for word in words:
        if word == "-o":
            output = _file(next(words, "")) or output
        elif not word.startswith("-"):
            inputs.append(word)
    return _Call(" ".join(inputs) or command.stdin, output)


def _opt_call(command: Command, vocabulary: Vocabulary) -> _Call:
    inputs, output, words = [], command.stdout, iter(command.words[1:])
    passes, flags = list[str](), list[str]()
    for word in words:
        if word == "-" or word.startswith("%load"):  # how LLVM's tests load a plugin
            continue
        if not word.startswith("-"):
            inputs.append(word)
            continue
        flag, equals, value = word.lstrip("-").partition("=")
        if not equals and (vocabulary.takes_next_word(flag) or flag == "p"):
            equals, value = "=", next(words, "")
        if flag == "o":
            output = _file(value) or output
        elif flag in ("passes", "p"):
            passes.append(value)
        elif _LEVEL.fullmatch(flag) or (flag in vocabulary.transforms and flag not in vocabulary.values):
            passes.append(flag)  # before LLVM 16, a pass could be a flag
        elif flag not in vocabulary.analyses and vocabulary.lets_through(flag):
            flags.append(f"-{flag}{equals}{value}")
    pipeline = ",".join(filter(None, passes)) or "verify"
    if strange := next((word for word in (pipeline, *flags) if "%" in word), None):
        raise Skip(Reason.UNREADABLE_LINE, strange)
    if re.search(r"(^|\s)-", pipeline):  # in a `--pass` string, flags would start there
        raise Skip(Reason.UNREADABLE_LINE, pipeline)
    transforms = transforms_in(pipeline)
    if "loop-vectorize" in transforms:  # a forced width would be leave to add floats in another order
        flags.append("-hints-allow-reordering=false")
    name = f"opt:{pipeline} {shlex.join(dict.fromkeys(flags))}".strip()
    return _Call(" ".join(inputs) or command.stdin, output, name, bool(transforms))


def _llc_call(command: Command, vocabulary: Vocabulary) -> _Call:
    """A line that stops early gets the whole back end, with its flags."""
    inputs, flags, words = [], list[str](), iter(command.words[1:])
    for word in words:
        if not word.startswith("-") or word == "-":
            inputs += [word] * (word != "-")
            continue
        flag, equals, value = word.lstrip("-").partition("=")
        if not equals and vocabulary.takes_next_word(flag):
            equals, value = "=", next(words, "")
        if flag in ("run-pass", "passes", "start-before", "start-after") or (flag, value) == ("x", "mir"):
            raise Skip(Reason.UNREADABLE_LINE, f"-{flag}")
        if re.fullmatch(r"O\d?", flag) or (not OTHER_JOBS.fullmatch(flag) and vocabulary.lets_through(flag)):
            flags.append(f"-{flag}{equals}{value}")
    if strange := next((word for word in flags if "%" in word), None):
        raise Skip(Reason.UNREADABLE_LINE, strange)
    return _Call(" ".join(inputs) or command.stdin, None, f"llc:{shlex.join(dict.fromkeys(flags))}", transforms=True)


def _file(word: str) -> str | None:
    return None if word == "-" else word
