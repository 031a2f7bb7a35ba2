"""The conversions of C's printf. Python's `%` differs from it in signs, prefixes, zeros and NaNs."""

from __future__ import annotations

import math
from typing import NamedTuple


class Conversion(NamedTuple):
    """As in `%-08.3d`: the flags "-0", the width 8, the precision 3 and the letter "d"."""

    flags: str
    width: int
    precision: int | None
    letter: str

    def of_integer(self, number: int, bits: int) -> bytes:
        """`number` is cut to that many bits, and read as the letter says."""
        is_signed, number = self.letter in "di", number % (1 << bits)
        is_negative = is_signed and number >> (bits - 1) == 1
        magnitude = (1 << bits) - number if is_negative else number
        digits = format(magnitude, self.letter if self.letter in "oxX" else "d") if magnitude else ""
        digits = digits.zfill(1 if self.precision is None else self.precision)
        prefix = self._sign(is_negative) if is_signed else ""
        if "#" in self.flags and self.letter == "o" and not digits.startswith("0"):
            digits = "0" + digits
        elif "#" in self.flags and self.letter in "xX" and number:
            prefix = "0" + self.letter
        return self._number(prefix, digits, may_fill=self.precision is None)

    def of_double(self, number: float) -> bytes:
        precision = 6 if self.precision is None else self.precision
        digits = f"%{'#' * ('#' in self.flags)}.{precision}{self.letter}" % abs(number)
        return self._number(self._sign(math.copysign(1, number) < 0), digits, may_fill=math.isfinite(number))

    def of_text(self, text: bytes) -> bytes:
        return text.ljust(self.width) if "-" in self.flags else text.rjust(self.width)

    def _sign(self, is_negative: bool) -> str:
        return "-" if is_negative else "+" if "+" in self.flags else " " * (" " in self.flags)

    def _number(self, prefix: str, digits: str, may_fill: bool) -> bytes:
        if may_fill and "0" in self.flags and "-" not in self.flags:
            digits = digits.zfill(self.width - len(prefix))
        return self.of_text((prefix + digits).encode())
