"""Which of the target's picks each of the source's is likely to stand for.

Each use of a value that depends on undef uses its operands in turn, so a side's uses form a tree, with picks as
leaves. A pass leaves most values as they were, though it may compute them in another way. So the two trees are matched
from the top, and values are told by what they are on samples where all uses of an argument agree.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from irfuzz.interpret.values.lanes import Array
from irfuzz.symbolic.graph import Node, cone, evaluate

Matching = dict[Node, Node]


@dataclass(eq=False, slots=True)
class Use:
    """Its value has a node for each element. A leaf's are the variables that were picked for the undef `origin`."""

    parent: Use | None = None
    bits: tuple[Node, ...] = ()
    poison: tuple[Node, ...] = ()
    origin: object = None
    children: list[Use] = field(default_factory=list)

    def below(self) -> Iterator[Use]:
        """The nearest first."""
        uses = list(self.children)
        for use in uses:
            yield use
            uses += use.children


class Matcher:
    def __init__(self, mine: Use, theirs: Use, agreeing: dict[Node, Array]) -> None:
        self.mine, self.theirs = mine, theirs
        computed = [use for root in (mine, theirs) for use in root.below() if use.origin is None]
        evaluate(cone([node for use in computed for node in use.bits + use.poison], agreeing), agreeing)
        self._kinds: dict[Use, object] = {use: use.origin for root in (mine, theirs) for use in root.below()}
        kinds: dict[object, int] = {}
        samples: list[tuple[int, Array, Array]] = []
        for use in computed:
            bits, poison = (_table(nodes, agreeing) for nodes in (use.bits, use.poison))
            if (key := (_key(bits), _key(poison))) not in kinds:
                own = max(node.width for node in use.bits), bits, poison.astype(bool)
                kinds[key] = next((kind for kind, other in enumerate(samples) if _are_alike(own, other)), len(samples))
                samples += [own] * (kinds[key] == len(samples))
            self._kinds[use] = kinds[key]

    def likeliest(self) -> Matching:
        return self._match(self.mine, self.theirs)

    def alternatives(self) -> Iterator[Matching]:
        """For each use in the source, each other way to take all below it for a use of the same value in the target."""
        alike: dict[object, list[Use]] = {}
        for use in self.theirs.below():
            alike.setdefault(self._kinds[use], []).append(use)
        for use in self.mine.below():
            for other in alike.get(self._kinds[use], ()) if use.children else ():
                yield self._match(use, other)

    def _match(self, mine: Use, theirs: Use) -> Matching:
        matching: Matching = {}
        taken: set[Use] = set()
        pending = [(use, theirs) for use in reversed(mine.children)]
        while pending:
            use, context = pending.pop()
            found = self._nearest(use, context, taken)
            while found is None and use.origin is not None and context.parent is not None:
                found = self._nearest(use, context := context.parent, taken)
            if found is not None:
                taken.add(found)
                if use.origin is not None:
                    matching.update(zip(use.bits, found.bits, strict=True))
            pending += [(child, found or context) for child in reversed(use.children)]
        return matching

    def _nearest(self, use: Use, context: Use, taken: set[Use]) -> Use | None:
        """One that is not taken, unless that lies within another use that is."""
        kind, first, uses = self._kinds[use], None, list(context.children)
        for other in uses:
            if self._kinds[other] == kind:
                if other not in taken:
                    return other
                first = first or other
            elif other not in taken:
                uses += other.children
        return first or next((other for other in context.below() if self._kinds[other] == kind), None)


def _table(nodes: tuple[Node, ...], values: dict[Node, Array]) -> Array:
    return values[nodes[0]][None] if len(nodes) == 1 else np.array(np.broadcast_arrays(*[values[n] for n in nodes]))


def _key(table: Array) -> object:
    return tuple(table.flat) if table.dtype == object else table.tobytes()


def _are_alike(first: tuple[int, Array, Array], second: tuple[int, Array, Array]) -> bool:
    """Equal wherever neither is poison. A truth value is also like its negation."""
    if len(first[1]) != len(second[1]):
        return False
    equal, poison = first[1] == second[1], first[2] | second[2]
    return not poison.all() and bool((equal | poison).all() or (first[0] == second[0] == 1 and (~equal | poison).all()))
