"""A campaign's running totals as the coordinates of a plot."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from irfuzz.campaign.store.statistics import Sample


@dataclass(frozen=True, slots=True)
class Plot:
    """Lines are in a box of 100 by 100. The ticks are evenly spaced, from the origin to the far edge."""

    lines: dict[str, str]
    x_ticks: list[str]
    y_ticks: list[str]


def plot(samples: Sequence[Sample], *series: str, steps: bool = False) -> Plot:
    """Each named field of the samples over time."""
    end = samples[-1].seconds or 1
    top = max(getattr(sample, name) for sample in samples for name in series)
    step = _round_step(top / 4)
    ticks = max(1, math.ceil(top / step))
    lines = {}
    for name in series:
        points = [
            (100 * sample.seconds / end, 100 - 100 * getattr(sample, name) / (ticks * step)) for sample in samples
        ]
        lines[name] = "M0 100" + "".join(f"H{x:.2f}V{y:.2f}" if steps else f"L{x:.2f} {y:.2f}" for x, y in points)
    return Plot(lines, [duration(end * i / 4) for i in range(5)], [brief(step * i) for i in range(ticks + 1)])


def _round_step(least: float) -> int:
    power: int = 10 ** int(math.log10(max(1, least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def brief(number: float) -> str:
    for unit, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if number >= unit:
            return f"{number / unit:.3g}{suffix}"
    return f"{number:.3g}"


def duration(seconds: float) -> str:
    if seconds >= 7200:
        return f"{seconds / 3600:.1f} h"
    return f"{seconds / 60:.0f} min" if seconds >= 600 else f"{seconds:.0f} s" if seconds >= 10 else f"{seconds:.2g} s"
