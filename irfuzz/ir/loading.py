"""Reading IR that a person gave us: every fault is reported at its place in the text."""

from __future__ import annotations

from irfuzz.ir.module import Argument, Module
from irfuzz.ir.parser import ParseError
from irfuzz.ir.parser.module import ModuleReader
from irfuzz.ir.verifier import VerifyError, verify


def load(source: str | bytes, file: str = "<string>") -> Module:
    """Parse and verify. Raises `ParseError` or `VerifyError`, either of which prints with file, line and caret."""
    text = source.decode(errors="surrogateescape") if isinstance(source, bytes) else source
    if "\0" in text[:4]:
        raise ParseError(f"{file}: this is not UTF-8 text; if it is UTF-16, save it as UTF-8", file)
    reader = ModuleReader(text.removeprefix("\N{BYTE ORDER MARK}"), file)
    module = reader.read()
    try:
        verify(module)
    except VerifyError as error:
        subject = error.subject.parent if isinstance(error.subject, Argument) else error.subject
        at = reader.positions.get(subject, 0) if subject else 0
        raise VerifyError(str(reader.error(error.cause, at)), error.rule, error.cause) from None
    return module
