"""How a broken rule is reported."""

from __future__ import annotations

from typing import NoReturn

from irfuzz.errors import InputError
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.values import Value


class VerifyError(InputError):
    """IR that breaks a rule. `rule` is a stable name for it, and `subject` the value at fault."""

    def __init__(self, message: str, rule: str = "", cause: str = "") -> None:
        super().__init__(message)
        self.rule, self.cause = rule, cause
        self.subject: Value | None = None

    def __reduce__(self) -> tuple[type[VerifyError], tuple[str, str, str]]:
        return VerifyError, (str(self), self.rule, self.cause)  # without the IR


def fail(rule: str, subject: Value, cause: str) -> NoReturn:
    shown = f"\n  {subject}" if isinstance(subject, Instruction) else ""
    error = VerifyError(cause + shown, rule, cause)
    error.subject = subject
    raise error
