"""Freeing whole modules in one sweep."""

from __future__ import annotations

from collections.abc import Iterable

from irfuzz.ir.module import Function, GlobalValue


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
