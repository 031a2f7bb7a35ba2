"""Sparing Python's cycle collector, for which IR is the worst case."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from irfuzz.ir.module import Function, GlobalValue

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Each copy of a large function would otherwise have the collector walk all IR that is alive."""
    usual = gc.get_threshold()
    gc.set_threshold(usual[0] and max(usual[0], _OBJECTS_BETWEEN_COLLECTIONS))  # 0 turns it off
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def discard_modules_of(symbols: Iterable[GlobalValue]) -> None:
    """Cut the cycles in modules that nothing will look at again, so that reference counts free them.

    Python's cycle collector would walk each object four times, which costs a quarter of the whole fuzzing loop.
    """
    for module in {symbol.module for symbol in symbols}:
        for symbol in module.symbols.values():
            symbol._users = symbol.parent = None
            if isinstance(symbol, Function):
                for arg in symbol.args:
                    arg._users = None
                for block in symbol._blocks:
                    inst = block.first
                    block._users = block.first = block.last = None
                    while inst is not None:
                        inst.operands = ()
                        inst._users, inst.previous, inst.next, inst = None, None, None, inst.next
                symbol.args, symbol._blocks = [], []
