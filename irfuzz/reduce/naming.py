"""Canonical names, so that equal reductions read the same."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.reduce.draft import Draft


def name_canonically(draft: Draft) -> None:
    """The function becomes an external @f, with arguments %a, %b, blocks `entry`, `b1`, and values %v1, %v2."""
    draft.sweeps, draft.function.linkage = False, ""
    if "f" not in draft.module.symbols and draft.function.name != "main":
        old = draft.function.name
        for symbol in list(draft.module.symbols.values()):
            short = "f" + symbol.name.removeprefix(old)
            is_helper = symbol.name.startswith((f"{old}.", f"{old}_"))
            if (symbol is draft.function or is_helper) and short not in draft.module.symbols and not symbol.trailers:
                symbol.rename(short)
    for function in draft.module.definitions:
        for index, arg in enumerate(function.args):
            arg.name = chr(ord("a") + index) if index < 26 else f"a{index}"
        for index, block in enumerate(function.blocks):
            block.name = f"b{index}" if index else "entry"
        for index, inst in enumerate(inst for inst in function.instructions() if inst.type is not ir.VOID):
            inst.name = f"v{index + 1}"
