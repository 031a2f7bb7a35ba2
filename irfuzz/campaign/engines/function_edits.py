"""How the atheris engine makes an input from a kept function.

Where libFuzzer would copy the operands of a failed comparison into its bytes, this gives the pass what it asked for.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from irfuzz import ir
from irfuzz.campaign.engines.byte_sources import SPELLED_OUT, Decoder
from irfuzz.campaign.learning.listening import Ask, Listener
from irfuzz.campaign.learning.wishes import wishes_of
from irfuzz.campaign.own_code import own_functions
from irfuzz.check.outcome import Trail
from irfuzz.generate import mutate
from irfuzz.generate.mutation.granting import Tie, granted
from irfuzz.generate.mutation.mutants import Lead

_GRANTED_SHARE = 0.6
_EDIT_BYTES = 2048
_MOST_PARENTS = 2000
_SPLICE_DONORS = 4


class _Parent(NamedTuple):
    function: ir.Function
    asks: dict[object, list[Ask]]  # by their site


class Editor:
    """Made before the pass is instrumented, since it compiles the pass's source once more."""

    def __init__(self, decoder: Decoder, entry: object, exercise: Callable[[ir.Function], object]) -> None:
        parts, words = [part for part, _ in decoder.strategy.blend] or [decoder.strategy], wishes_of(entry).words
        self._strategies = [replace(part, favoured=words) for part in parts]
        self._decoder, self._exercise, self._functions = decoder, exercise, own_functions(entry)
        self._listener = Listener(self._functions)
        self._parents: dict[bytes, _Parent] = {}
        self._tried: Counter[object] = Counter()

    def edited(self, data: bytes, chance: random.Random) -> tuple[bytes, ir.Function]:
        if len(self._parents) > _MOST_PARENTS:
            self._parents.clear()
        parent = self._parents.get(data) or self._parents.setdefault(data, self._read(data))
        made = self._granted(parent, chance) if chance.random() < _GRANTED_SHARE else None
        made = made or self._mutant(parent.function, chance)
        return SPELLED_OUT + str(made.module).encode(), made

    def _read(self, data: bytes) -> _Parent:
        parent = _Parent(ir.extract(self._decoder.decode(data, "f")), {})
        instrumented, copy = [each.__code__ for each in self._functions], ir.extract(parent.function)
        self._listener.start(Trail())
        with suppress(Exception), self._listener.listening(copy):
            self._exercise(copy)
        for function, code in zip(self._functions, instrumented, strict=True):
            function.__code__ = code
        for ask in self._listener.asks:
            if not isinstance(ask.want, Tie):
                parent.asks.setdefault(ask.site, []).append(ask)
        return parent

    def _granted(self, parent: _Parent, chance: random.Random) -> ir.Function | None:
        """The sites that have been served least go first: they lie deepest in the pass."""
        if not parent.asks:
            return None
        (site,) = chance.choices(list(parent.asks), [1 / (1 + self._tried[site]) ** 3 for site in parent.asks])
        self._tried[site] += 1
        ask, strategy = chance.choice(parent.asks[site]), chance.choice(self._strategies)
        return granted(parent.function, ask.place, ask.want, strategy, chance.randbytes(_EDIT_BYTES))

    def _mutant(self, function: ir.Function, chance: random.Random) -> ir.Function:
        """Edits fall on one instruction and its operands, as the patterns of a pass do."""
        instructions = list(function.instructions())
        root = chance.choice(instructions)
        hot = [place for place, inst in enumerate(instructions) if inst is root or inst in root.operands]
        donors = [each.function for each in chance.choices(list(self._parents.values()), k=_SPLICE_DONORS)]
        strategy = chance.choice(self._strategies)
        return mutate(chance.randbytes(_EDIT_BYTES), [function, *donors], strategy, lead=Lead(0, hot))
