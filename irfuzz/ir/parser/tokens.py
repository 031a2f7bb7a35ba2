"""Text as a list of tokens. Lines and columns are worked out only when there is an error to report."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from itertools import islice
from typing import NoReturn, TypeVar

from irfuzz.errors import InputError, nearest
from irfuzz.ir.spelling import unquote

MAX_NESTING = 128
END = ""

_TOKEN = re.compile(
    r"""[\s\xa0]*+ (?: (?: ;[^\r\n]*+ | /\*.*?\*/ ) [\s\xa0]*+ )*+  # IR pasted from a web page has no-break spaces
    ( [,=()]
    | [%@!$c]? "[^"]*+" :?
    | [%@!\#^]? [-+\w$.\\\xa1-\U0010ffff]++ :?
    | <\d++\ x\ \w++>  # a simple vector type is one token, since types are looked up by token
    | . | \Z )""",
    re.ASCII | re.DOTALL | re.VERBOSE,
)
_LINE_BREAK = re.compile(r"\r\n?|\n")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_SHOWN_COLUMNS = 160

Item = TypeVar("Item")


class ParseError(InputError):
    """Text that is not LLVM IR. It prints as `file:line:column: error: cause`, then the line and a caret."""

    def __init__(self, message: str, file: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.file, self.line, self.column = file, line, column


class LimitError(ParseError):
    """Text that may be valid, but is past one of irfuzz's limits."""


class Tokens:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.tokens: list[str] = _TOKEN.findall(text)
        self.tokens += [END] * 4  # so that looking ahead needs no bounds check
        self.at = 0
        self.depth = 0

    def error(self, cause: str, at: int, kind: type[ParseError] = ParseError) -> ParseError:
        found = next(islice(_TOKEN.finditer(self.text), at, None), None)
        offset = found.start(1) if found and found[1] else len(self.text.rstrip())
        *earlier, before = _LINE_BREAK.split(self.text[:offset])
        after = _LINE_BREAK.split(self.text[offset : offset + _SHOWN_COLUMNS], maxsplit=1)[0]
        line, column, before = len(earlier) + 1, len(before) + 1, before[-_SHOWN_COLUMNS:]
        excerpt = _printable(before + after) + "\n" + re.sub(r"[^\t]", " ", before) + "^"
        message = f"{self.file}:{line}:{column}: error: {_printable(cause)}\n{excerpt}"
        return kind(message, self.file, line, column)

    def fail(self, cause: str, at: int | None = None) -> NoReturn:
        raise self.error(cause, self.at if at is None else at) from None

    def refuse(self, cause: str, at: int) -> NoReturn:
        raise self.error(f"{cause}, which is irfuzz's limit", at, LimitError)

    def unexpected(self, wanted: str, choices: Collection[str] = ()) -> NoReturn:
        token = self.tokens[self.at]
        found = f"'{token[:60]}'" if token else "the end of the file"
        if len(token) == 1 and not (token.isascii() and token.isprintable()):
            found = f"the character U+{ord(token):04X}"
        hint = nearest(token, choices)
        self.fail(f"expected {wanted}, found {found}{hint and '.'}{hint}")

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead]

    def take(self) -> str:
        token = self.tokens[self.at]
        if not token:
            self.fail("the file ends too early")
        self.at += 1
        return token

    def accept(self, token: str) -> bool:
        if self.tokens[self.at] != token:
            return False
        self.at += 1
        return True

    def expect(self, token: str) -> None:
        if self.tokens[self.at] != token:
            self.unexpected(f"'{token}'")
        self.at += 1

    def accept_clause(self, keyword: str) -> bool:
        """A comma, if `keyword` follows it."""
        if self.tokens[self.at] != "," or self.tokens[self.at + 1] != keyword:
            return False
        self.at += 2
        return True

    def one_of(self, choices: Collection[str], wanted: str) -> str:
        token = self.tokens[self.at]
        if token not in choices:
            self.unexpected(wanted, choices)
        self.at += 1
        return token

    def number(self, bits: int = 64) -> int:
        token = self.tokens[self.at]
        if not (token.isascii() and token.isdigit()):
            self.unexpected("a number")
        if len(token) > bits or int(token) >> bits:
            self.fail(f"this number does not fit in {bits} bits")
        self.at += 1
        return int(token)

    def alignment(self) -> int:
        align = self.number()
        if align.bit_count() != 1 or align > 1 << 32:
            self.fail(f"an alignment is a power of two up to 2^32, not {align}", self.at - 1)
        return align

    def quoted(self) -> str:
        """A string as written, quotes included."""
        token = self.tokens[self.at]
        if len(token) < 2 or token[0] != '"' or token[-1] != '"':
            self.unexpected("a string")
        self.at += 1
        return token

    def string(self) -> str:
        return unquote(self.quoted())

    def items(self, item: Callable[[], Item], closer: str) -> list[Item]:
        """What stands between commas, from just inside a bracket to just past its end."""
        self.descend()
        tokens, found = self.tokens, []
        if tokens[self.at] != closer:
            found.append(item())
            while tokens[self.at] == ",":
                self.at += 1
                found.append(item())
            if tokens[self.at] != closer:
                self.unexpected(f"',' or '{closer}'")
        self.at += 1
        self.depth -= 1
        return found

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            self.refuse(f"this is nested more than {MAX_NESTING} deep", self.at)

    def skip_brackets(self) -> None:
        start, opener, depth = self.at, self.one_of(_CLOSERS, "a bracket"), 1
        while depth:
            if not self.peek():
                self.fail(f"this '{opener}' is never closed", start)
            token = self.take()
            depth += (token == opener) - (token == _CLOSERS[opener])

    def spelled(self, start: int, end: int | None = None) -> str:
        """The tokens from `start` up to here, spaced as LLVM spaces them."""
        text, previous = [], "("
        for token in self.tokens[start : self.at if end is None else end]:
            joins = previous in ("(", "[") or token in (",", ")", "]") or (token == "(" and previous != ",")
            text.append(token if joins else " " + token)
            previous = token
        return "".join(text)


def nesting(
    item: Item, parts_of: Callable[[Item], Iterable[Item]], known: dict[Item, int], allowed: int = MAX_NESTING
) -> int:
    """How deep something nests through names; once past `allowed`, merely some number past it."""
    if item not in known:
        deepest = 0
        for part in parts_of(item):
            deepest = max(deepest, 1 + (nesting(part, parts_of, known, allowed - 1) if allowed else 0))
            if deepest > allowed:
                return deepest
        known[item] = deepest
    return known[item]


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() or character in "\t\n" else "?" for character in text)
