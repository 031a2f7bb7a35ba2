"""What an explorer tells a worker with a batch, and what it hears back. Blocks are numbered as a `Probe` does it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from irfuzz.coverage.binary import Numbers


class Found(NamedTuple):
    """The module of a function, which is its last, and the blocks that it is kept for."""

    text: str
    blocks: Numbers
    has_failed: bool = False
    is_small: bool = False  # so that it needs no reducing


@dataclass(slots=True)
class Brief:
    """`settled` blocks need no breakpoint. Unless it `keeps`, nobody asks which function reached the others.

    The cases are the `stored` functions, by name, or mutants of the `donors`, or else generated. So are the `scouts`,
    after the extensions of the `leading` functions, the neighbours of the `fresh` ones, and the `tour`: the target's
    own donors, as they are. Mutants try the `constants` of the code. Some `whole` functions come along to be reduced.
    """

    build_ids: tuple[str, ...]
    settled: Numbers
    focus: Numbers
    keeps: bool
    seed: int
    scouts: int = 0
    stored: dict[str, str] = field(default_factory=dict)
    donors: dict[str, str] = field(default_factory=dict)
    whole: dict[str, Found] = field(default_factory=dict)
    fresh: list[str] = field(default_factory=list)
    leading: list[str] = field(default_factory=list)
    tour: range = range(0)
    constants: tuple[int, ...] = ()
    roams: bool = False  # whether mutants may leave their strategy


@dataclass(slots=True)
class Survey:
    """`reached` are the new blocks, of which the `unclaimed` still await a function that reaches them alone.

    `found` goes by a stored function's name, or else the case's. `reduced` gives what can replace each whole function,
    and `failures` counts by donor. `trouble` says why there is no coverage.
    """

    reached: list[int] = field(default_factory=list)
    unclaimed: list[int] = field(default_factory=list)
    found: dict[str, Found] = field(default_factory=dict)
    reduced: dict[str, list[Found]] = field(default_factory=dict)
    scouts: int = 0
    focus_cases: int = 0
    in_focus: list[str] = field(default_factory=list)
    failures: Counter[str] = field(default_factory=Counter)
    trouble: str = ""
