"""Bytes to a valid function, and mutation of existing functions."""

from importlib import import_module

from irfuzz.generate.function import case_bytes, generate
from irfuzz.generate.loading import load_strategy, strategy_names
from irfuzz.generate.mutation.mutants import mutate, seed_functions
from irfuzz.generate.strategy import Strategy

# Importing these registers their operations and statements.
for _module in (
    "statements.flow",
    "statements.memory",
    "expressions.pointers",
    "statements.calls",
    "statements.loops",
    "expressions.idioms",
    "statements.pressure",
    "statements.backward_flow",
    "statements.near_misses",
    "statements.inductions",
    "statements.arc",
):
    import_module(f"{__name__}.{_module}")

__all__ = ["Strategy", "case_bytes", "generate", "load_strategy", "mutate", "seed_functions", "strategy_names"]
