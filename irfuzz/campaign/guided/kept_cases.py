"""Cases made from kept functions: copies of them, or mutants."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

from irfuzz import ir
from irfuzz.campaign.guided.messages import Brief
from irfuzz.campaign.learning.guide import Maker
from irfuzz.errors import InputError
from irfuzz.generate import Strategy
from irfuzz.generate.mutation.mutants import Straying, join, mutate, rename

_MOST_MODULES = 12


def parents_of(brief: Brief, names: Sequence[str], release: int) -> dict[str, str]:
    """For each case, the kept function that it comes from. A stored one gives one case, and donors take turns."""
    keys = [key for key, text in (brief.stored or brief.donors).items() if read(text, release)]
    count = len(keys) if brief.stored or not keys else len(names)
    return {name: keys[index % len(keys)] for index, name in enumerate(names[:count])}


def makers_of(brief: Brief, names: Sequence[str], drawn: Sequence[bytes], strategy: Strategy) -> dict[str, Maker]:
    texts, modules = brief.stored or brief.donors, list[ir.Module]()
    parents = parents_of(brief, names[: len(drawn)], strategy.release)
    functions = [each for key in dict.fromkeys(parents.values()) if (each := read(texts[key], strategy.release))]

    def make(index: int, name: str, module: ir.Module | None) -> ir.Function:
        shared = [] if module is None else modules
        if brief.stored:
            return copy_of(functions[index], name, shared)
        straying = Straying(index % len(functions), brief.constants, brief.roams)
        return _shared(mutate(drawn[index], functions, strategy, name, straying=straying), shared)

    return {name: partial(make, index) for index, name in enumerate(parents)}


def copy_of(function: ir.Function, name: str, modules: list[ir.Module]) -> ir.Function:
    rename(function := ir.extract(function), name)
    return _shared(function, modules)


def _shared(function: ir.Function, modules: list[ir.Module]) -> ir.Function:
    """Functions of one module need no copying to be run together."""
    if not join(function, modules) and len(modules) < _MOST_MODULES:
        modules.append(function.module)
    return function


@lru_cache(maxsize=1024)
def read(text: str, release: int) -> ir.Function | None:
    """None if a stored file is damaged, or is for a later LLVM."""
    try:
        module = ir.load(text, "corpus")
        if release < ir.LATEST_RELEASE:
            module = ir.load(ir.to_text(module, release), "corpus")
        return module.definitions[-1]
    except (InputError, IndexError):
        return None
