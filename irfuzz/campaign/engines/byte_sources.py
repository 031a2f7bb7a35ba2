"""Where the bytes of a case come from. One generator decodes them all."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from irfuzz import ir
from irfuzz.generate import Strategy, case_bytes, generate, load_strategy, mutate, seed_functions, shape_functions
from irfuzz.generate.mutation.mutants import rename

Engine = Callable[[int, range, Strategy], list[bytes]]
HYPOTHESIS_CHUNKS = 8
SPELLED_OUT = b"; a mutant\n"  # begins bytes that are the text of a module with a function f


class Origin(StrEnum):
    """Whether cases are generated, or are mutants of the user's functions or of those that ship with irfuzz."""

    GENERATED = "generated"
    CORPUS = "corpus"
    SEEDS = "seeds"
    SHAPES = "shapes"

    def donors(self, examples: Sequence[ir.Function]) -> Sequence[ir.Function]:
        if self is Origin.SHAPES:
            return shape_functions()
        return seed_functions() if self is Origin.SEEDS else examples if self is Origin.CORPUS else ()


SHIPPED = {
    Origin.SEEDS: "Mutants of a few ordinary functions",
    Origin.SHAPES: "Mutants of thousands of idioms that optimizers look for",
}


def named_strategy(name: str, release: int, **overrides: Any) -> tuple[Strategy, Origin]:
    """What `--strategy` names. Shipped functions are no strategy, but are asked for like one."""
    if name in SHIPPED:
        return load_strategy("mixed", release, **overrides), Origin(name)
    return load_strategy(name, release, **overrides), Origin.GENERATED


@dataclass(frozen=True, slots=True)
class Decoder:
    """Turns bytes into a function: a new one, or a mutant of one of `donors`. Or they spell one out."""

    strategy: Strategy
    donors: Sequence[ir.Function] = ()

    def decode(self, data: bytes, name: str, module: ir.Module | None = None) -> ir.Function:
        if data.startswith(SPELLED_OUT):
            with suppress(ValueError, KeyError, ir.ParseError, ir.VerifyError):  # a stored corpus may be damaged
                function = ir.load(data.decode()).function("f")
                rename(function, name)
                return function
        if self.donors:
            return mutate(data, self.donors, self.strategy, name, module)
        return generate(data, self.strategy, name, module)


def case_index(function_name: str) -> int | None:
    digits = function_name.removeprefix("f")
    return int(digits) if digits.isdecimal() else None


def derived_seed(seed: int, index: int) -> int:
    """A seed for an engine's own generator, that differs from batch to batch. libFuzzer takes 0 for "none"."""
    return int.from_bytes(hashlib.sha256(f"{seed} {index}".encode()).digest()[:4]) % (2**31 - 1) + 1


def random_bytes(seed: int, indices: range, strategy: Strategy) -> list[bytes]:
    return [case_bytes(seed, index, strategy) for index in indices]


def hypothesis_bytes(seed: int, indices: range, strategy: Strategy) -> list[bytes]:
    """A few draws a case: one would leave Hypothesis nothing to repeat, and one a choice would be far too slow."""
    import hypothesis
    from hypothesis import strategies

    size = -(-strategy.bytes_needed // HYPOTHESIS_CHUNKS)
    chunk = strategies.binary(min_size=size, max_size=size)
    drawn: list[bytes] = []

    @hypothesis.seed(derived_seed(seed, indices.start))
    @hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=len(indices) + 1,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategies.tuples(*[chunk] * HYPOTHESIS_CHUNKS))
    def draw(chunks: tuple[bytes, ...]) -> None:
        drawn.append(b"".join(chunks))

    draw()
    # Its first example is always all zeros, which one batch has to try and no other.
    return drawn[: len(indices)] if indices.start == 0 else drawn[1:]


BLIND_ENGINES: dict[str, Engine] = {"random": random_bytes, "hypothesis": hypothesis_bytes}
