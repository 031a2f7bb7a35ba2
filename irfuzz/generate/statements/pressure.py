"""Register pressure: many values that are live at once."""

from irfuzz.generate.expressions.results import gather
from irfuzz.generate.generator import Generator
from irfuzz.generate.statements import flow

_FEWEST, _MOST = 4, 22  # x86-64 has 15 registers to hand out


def add_live_values(g: Generator) -> None:
    """Values that are all made before any is used up, often with other statements in between."""
    count = min(_FEWEST + g.below(_MOST - _FEWEST + 1), max(g.left, _FEWEST))
    crowd = [g.expression(g.any_type(), 1) for _ in range(count)]
    if g.nesting < flow.MAX_NESTING:
        g.statements(2)
    g.pending += crowd[1:]
    g.keep(gather(g, crowd[0], count - 1))
