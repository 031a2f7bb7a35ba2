"""The pipeline strings of `opt -passes=`, as trees."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

_LEVELS = ("O0", "O1", "O2", "O3", "Os", "Oz")
_NEED_MEMORY_SSA = ("licm", "lnicm")
_FIRST_FIXPOINT_CHECK = 18


@dataclass(frozen=True)
class PassStep:
    """A pass, or with `inner` an adaptor such as `function(...)`. `text` includes any `<parameters>`."""

    text: str
    inner: Pipeline | None = None

    @property
    def name(self) -> str:
        return self.text.partition("<")[0]

    def __str__(self) -> str:
        return self.text if self.inner is None else f"{self.text}({self.inner})"


@dataclass(frozen=True)
class Pipeline:
    steps: tuple[PassStep, ...]

    @staticmethod
    def parse(text: str) -> Pipeline:
        """Raises ValueError if the parentheses do not match."""
        levels: list[list[PassStep]] = [[]]
        for word in re.findall(r"[()]|[^(),]+", text):
            if word == "(" and levels[-1]:
                levels.append([])
            elif word == ")" and len(levels) > 1:
                inner = Pipeline(tuple(levels.pop()))
                levels[-1][-1] = replace(levels[-1][-1], inner=inner)
            elif word in "()":
                raise ValueError(f"unexpected '{word}'")
            elif word.strip():
                levels[-1].append(PassStep(word.strip()))
        if len(levels) > 1:
            raise ValueError("a '(' is never closed")
        return Pipeline(tuple(levels[0]))

    def __str__(self) -> str:
        return ",".join(map(str, self.steps))

    def passes(self) -> list[PassStep]:
        return [leaf for step in self.steps for leaf in ([step] if step.inner is None else step.inner.passes())]

    def slice(self, start: int, stop: int) -> Pipeline:
        """The passes with these numbers, inside their adaptors."""
        return Pipeline(tuple(self._slice(range(start, stop), iter(range(len(self.passes()))))))

    def _slice(self, wanted: range, numbers: Iterator[int]) -> Iterator[PassStep]:
        for step in self.steps:
            if step.inner is None:
                if next(numbers) in wanted:
                    yield step
            elif kept := tuple(step.inner._slice(wanted, numbers)):
                yield replace(step, inner=Pipeline(kept))

    def runnable(self, release: int, in_loop: bool = False) -> Pipeline:
        """Spell out `O2`, and avoid the two ways in which `opt` aborts on a sound pipeline."""
        return Pipeline(tuple(_runnable(step, release, in_loop) for step in self.steps))


def _runnable(step: PassStep, release: int, in_loop: bool) -> PassStep:
    if step.inner is not None:
        needs_memory_ssa = step.text == "loop" and any(leaf.name in _NEED_MEMORY_SSA for leaf in step.inner.steps)
        inner = step.inner.runnable(release, in_loop or step.name in ("loop", "loop-mssa"))
        return PassStep("loop-mssa" if needs_memory_ssa else step.text, inner)
    if step.text in _LEVELS:
        return PassStep(f"default<{step.text}>")
    if step.name in _NEED_MEMORY_SSA and not in_loop:
        return PassStep("loop-mssa", Pipeline((step,)))
    if step.name == "instcombine" and release >= _FIRST_FIXPOINT_CHECK and "verify-fixpoint" not in step.text:
        parameters = filter(None, (step.text[len("instcombine<") : -1], "no-verify-fixpoint"))
        return PassStep(f"instcombine<{';'.join(parameters)}>")
    return step
