"""The functions that ship with irfuzz, to be mutated."""

import random
from functools import cache
from importlib.resources import files

from irfuzz import ir


@cache
def seed_functions() -> tuple[ir.Function, ...]:
    """A few ordinary functions."""
    return tuple(_read("seeds"))


@cache
def shape_functions() -> tuple[ir.Function, ...]:
    """Thousands of small idioms that optimizers look for. Mixed, so that a short run sees some of each kind."""
    random.Random(0).shuffle(functions := _read("shapes"))
    return tuple(functions)


def _read(folder: str) -> list[ir.Function]:
    paths = sorted((files("irfuzz_corpora") / folder).iterdir(), key=lambda path: path.name)
    modules = [ir.parse(path.read_text("utf-8"), path.name) for path in paths if path.name.endswith(".ll")]
    return [function for module in modules for function in module.definitions if not function.is_local]
