"""A finding's source and target as @src and @tgt of one module, which is what Alive2 reads."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.check.outcome import Failure
from irfuzz.check.ranking import compared_pair


def joined(failure: Failure) -> ir.Module | None:
    """Whatever else the pass changed is there in both versions. None if two versions of a variable would be needed."""
    pair = compared_pair(failure)
    if pair is None:
        return None
    source, target = pair
    module = source.module
    if {"src", "tgt"} & {*module.symbols, *target.module.symbols} - {source.name}:
        return None
    shared = {name for name, symbol in target.module.symbols.items() if _is_shared(symbol, module.symbols.get(name))}
    for name, symbol in list(target.module.symbols.items()):
        if name in module.symbols and name not in shared and symbol is not target:
            if not isinstance(symbol, ir.Function) or symbol.is_declaration:
                return None
            symbol.name = f"{name}.tgt"
    source.rename("src")
    target.name = "tgt"
    module.symbols |= {symbol.name: symbol for name, symbol in target.module.symbols.items() if name not in shared}
    module.struct_types = target.module.struct_types | module.struct_types
    return module


def _is_shared(symbol: ir.GlobalValue, twin: ir.GlobalValue | None) -> bool:
    if isinstance(symbol, ir.Function) and isinstance(twin, ir.Function):
        return symbol.is_declaration and twin.is_declaration
    return twin is not None and str(symbol) == str(twin)
