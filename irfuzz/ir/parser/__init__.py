"""Text to IR. It reads what LLVM 14 to 22 print, and what people write for them.

The reader is a chain of classes, each adding one part of the grammar: tokens, types, symbols, values, metadata,
instructions, calls, module.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from irfuzz.ir.module import Function, Module
from irfuzz.ir.parser.module import SKIPPED, ModuleReader
from irfuzz.ir.parser.tokens import ParseError
from irfuzz.ir.spelling import read_name

__all__ = ["ParseError", "parse", "parse_function"]

# A definition as `opt -S` lays it out: a header line, indented lines, labels and blank lines, then a lone brace.
_DEFINITION = re.compile(r'^(define [^@\n]*+@("[^"\n]*"|[-\w$.]+)\([^\n]*) \{\n(?:(?!\}|define )[^\n]*+\n)*+\}\n', re.M)


def parse(text: str, file: str = "<string>", skip: Callable[[str, str], bool] | None = None) -> Module:
    """Read a module, without verifying it.

    `skip` is asked about each definition, with its name and its text from `define` to the newline after `}`.
    Where it says True, the body is not read and the function becomes a declaration.
    """

    def without_body(found: re.Match[str]) -> str:
        if skip is None or not skip(read_name(found[2]), found[0]):
            return found[0]
        return f"{found[1]} {SKIPPED}" + "\n" * found[0].count("\n")

    return ModuleReader(_DEFINITION.sub(without_body, text) if skip else text, file).read()


def parse_function(text: str) -> Function:
    """The last function that the text defines."""
    definitions = parse(text).definitions
    if not definitions:
        raise ParseError("the text defines no function")
    return definitions[-1]
