"""Arithmetic on integers of which only some bits are known."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce


@dataclass(frozen=True, slots=True)
class KnownBits:
    """`zeros` and `ones` are the masks of the bits known to be so. `& | ^ ~ + - *` work as on the integers."""

    width: int
    zeros: int = 0
    ones: int = 0

    @staticmethod
    def between(width: int, low: int, high: int) -> KnownBits:
        """What all unsigned numbers from `low` to `high` share."""
        shared = (1 << width) - (1 << (low ^ high).bit_length())
        return KnownBits(width, shared & ~low, shared & low)

    @staticmethod
    def any_of(width: int, choices: Iterable[KnownBits]) -> KnownBits:
        """What all the choices share; nothing if there are none."""
        found = list(choices) or [KnownBits(width)]
        return reduce(lambda a, b: KnownBits(width, a.zeros & b.zeros, a.ones & b.ones), found)

    @property
    def mask(self) -> int:
        return (1 << self.width) - 1

    @property
    def minimum(self) -> int:
        """Unsigned, like `maximum` and `constant`."""
        return self.ones

    @property
    def maximum(self) -> int:
        return self.mask & ~self.zeros

    @property
    def constant(self) -> int | None:
        return self.ones if self.zeros | self.ones == self.mask else None

    @property
    def is_negative(self) -> bool:
        return bool(self.ones >> self.width - 1)

    @property
    def is_non_negative(self) -> bool:
        return bool(self.zeros >> self.width - 1)

    @property
    def trailing_zeros(self) -> int:
        """How many there are at least."""
        return _trailing_ones(self.zeros)

    def allows(self, number: int) -> bool:
        return not number & self.zeros and number & self.ones == self.ones

    def refined(self, other: KnownBits) -> KnownBits:
        """With what `other` knows of the same value. Only poison fits two that conflict, and then `self` stays."""
        zeros, ones = self.zeros | other.zeros, self.ones | other.ones
        return self if zeros & ones else KnownBits(self.width, zeros, ones)

    def moved(self, move: Callable[[int], int], width: int) -> KnownBits:
        """After a function that only moves or copies bits, and fills in zeros, such as a shift or an extension."""
        mask = (1 << width) - 1
        return KnownBits(width, mask & ~move(self.maximum), mask & move(self.ones))

    def __invert__(self) -> KnownBits:
        return KnownBits(self.width, self.ones, self.zeros)

    def __and__(self, other: KnownBits) -> KnownBits:
        return KnownBits(self.width, self.zeros | other.zeros, self.ones & other.ones)

    def __or__(self, other: KnownBits) -> KnownBits:
        return ~(~self & ~other)

    def __xor__(self, other: KnownBits) -> KnownBits:
        return self & ~other | ~self & other

    def __add__(self, other: KnownBits) -> KnownBits:
        """A carry is known where the least and the greatest sum have the same one."""
        least, greatest = self.minimum + other.minimum, self.maximum + other.maximum
        known = (self.zeros | self.ones) & (other.zeros | other.ones) & ~(least ^ greatest)
        return KnownBits(self.width, known & ~least, known & least)

    def __sub__(self, other: KnownBits) -> KnownBits:
        return ~(~self + other)

    def __neg__(self) -> KnownBits:
        return KnownBits(self.width, self.mask) - self

    def __mul__(self, other: KnownBits) -> KnownBits:
        exact = min(_trailing_ones(a.zeros | a.ones) + b.trailing_zeros for a, b in ((self, other), (other, self)))
        low, least, greatest = (1 << exact) - 1 & self.mask, self.minimum * other.minimum, self.maximum * other.maximum
        found = KnownBits(self.width, low & ~least, low & least)
        return found.refined(KnownBits.between(self.width, least, greatest)) if greatest <= self.mask else found


def _trailing_ones(number: int) -> int:
    return (~number & number + 1).bit_length() - 1
