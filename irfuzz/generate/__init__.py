"""Bytes to a valid function, and mutation of existing functions."""

from irfuzz.generate.decoding import case_bytes, generate
from irfuzz.generate.loading import load_strategy, strategy_names
from irfuzz.generate.mutation.mutants import mutate
from irfuzz.generate.shipped import seed_functions, shape_functions
from irfuzz.generate.strategy import Strategy

__all__ = [
    "Strategy",
    "case_bytes",
    "generate",
    "load_strategy",
    "mutate",
    "seed_functions",
    "shape_functions",
    "strategy_names",
]
