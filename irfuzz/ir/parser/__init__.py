"""Text to IR. It reads what LLVM 14 to 22 print, and what people write for them.

The reader is a chain of classes, each adding one part of the grammar: tokens, types, symbols, values, metadata,
instructions, calls, module.
"""

from __future__ import annotations

from irfuzz.ir.module import Function, Module
from irfuzz.ir.parser.module import ModuleReader
from irfuzz.ir.parser.tokens import ParseError

__all__ = ["ParseError", "parse", "parse_function"]


def parse(text: str, file: str = "<string>") -> Module:
    """Read a module, without verifying it."""
    return ModuleReader(text, file).read()


def parse_function(text: str) -> Function:
    """The last function that the text defines."""
    definitions = parse(text).definitions
    if not definitions:
        raise ParseError("the text defines no function")
    return definitions[-1]
