"""From the text of a lit test to the commands of its RUN lines."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from irfuzz.llvm.lit.skips import Reason, Skip

_DIRECTIVE = re.compile(r"(RUN:|XFAIL:|REDEFINE:|DEFINE:|END\.\s*$)(.*)")
_DEFINED = re.compile(r"%\{[\w:-]+\}")
_IF = re.compile(r"(?<!%)%if\b")
_ARMS = re.compile(r"%if\s[^%]*%\{(.*?)%\}(?:\s*%else\s*%\{(.*?)%\})?")
_LONGEST_LINE = 100_000  # definitions may double each other
_OPERATORS = "|&;<>"


class RunLine(NamedTuple):
    """`number` is that of its first line in the file."""

    number: int
    text: str
    is_meant_to_fail: bool


@dataclass
class Command:
    """`is_piped` says that it reads what the command before it prints."""

    is_piped: bool
    words: list[str] = field(default_factory=list)
    stdin: str | None = None
    stdout: str | None = None


def run_lines(text: str) -> list[RunLine]:
    """With continuations joined, and what DEFINE names filled in. A line with an `%else` comes twice."""
    directives, defined, lines = list(_directives(text)), dict[str, str](), []
    is_meant_to_fail = any(keyword == "XFAIL:" for _, keyword, _ in directives)
    for number, keyword, rest in directives:
        if keyword == "RUN:":
            lines += [RunLine(number, each, is_meant_to_fail) for each in _readings(_filled(rest, defined))]
        elif keyword.endswith("DEFINE:"):
            name, _, value = rest.partition("=")
            defined[name.strip()] = value.strip()
    return lines


def _directives(text: str) -> Iterator[tuple[int, str, str]]:
    unfinished: dict[str, tuple[int, str]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if found := _DIRECTIVE.search(line):
            keyword = found[1]
            if keyword.startswith("END."):
                break
            first, start = unfinished.pop(keyword, (number, ""))
            if (whole := f"{start} {found[2].strip()}".strip()).endswith("\\"):
                unfinished[keyword] = first, whole[:-1]
            else:
                yield first, keyword, whole
    yield from ((first, keyword, start + "\\") for keyword, (first, start) in unfinished.items())


def _filled(line: str, defined: dict[str, str]) -> str:
    for _ in defined:
        if len(line) <= _LONGEST_LINE:
            line = _DEFINED.sub(lambda name: defined.get(name[0], name[0]), line)
    return line


def _readings(line: str) -> list[str]:
    """Conditions name features of the build, such as its targets. What `opt` then lacks, it refuses by itself."""
    if len(line) > _LONGEST_LINE:
        return [line]
    return [_decided(line, holds) for holds in ((True, False) if "%else" in line else (True,))]


def _decided(line: str, holds: bool) -> str:
    for start in reversed([found.start() for found in _IF.finditer(line)]):  # the innermost first
        if not (arms := _ARMS.match(line, start)):
            break
        line = line[:start] + (arms[1] if holds else arms[2] or "") + line[arms.end() :]
    return line


def commands(line: str) -> list[Command]:
    """Raises `Skip` for what is no list of pipelines."""
    if len(line) > _LONGEST_LINE or _IF.search(line):
        raise Skip(Reason.UNREADABLE_LINE, "it is too long" if len(line) > _LONGEST_LINE else "an unfinished %if")
    lexer = shlex.shlex(line, posix=True, punctuation_chars=_OPERATORS)
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        words = iter(list(lexer))
    except ValueError as error:
        raise Skip(Reason.UNREADABLE_LINE, str(error).lower()) from None
    found = [Command(is_piped=False)]
    for word in words:
        last = found[-1]
        if word in ("|", "|&", "||", "&&", "&", ";"):
            found.append(Command(is_piped=word in ("|", "|&")))
        elif word == "<":
            last.stdin = next(words, "")
        elif word in (">", ">>", ">&", "&>"):
            file = next(words, "")
            stream = last.words.pop() if last.words[-1:] in (["1"], ["2"]) else "1"
            if stream == "1" and not file.isdecimal():
                last.stdout = file
        else:
            last.words.append(word)
    return [command for command in found if command.words]
