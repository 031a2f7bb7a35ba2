"""Cutting a module down to one function, and joining many functions into one module for a single run of a tool."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from difflib import unified_diff

from irfuzz import ir

DISCARDABLE = frozenset({"internal", "private", "linkonce", "linkonce_odr", "available_externally"})


def source_text(function: ir.Function, release: int = ir.LATEST_RELEASE) -> str:
    """The module that a function needs, as `Failure.source` and `Failure.target` hold it."""
    return ir.to_text(_view([function]), release)


def target_text(source: ir.Function, target: ir.Function, release: int = ir.LATEST_RELEASE) -> str:
    """With all of the source's symbols that the pass left, used or not, so that a diff shows none as deleted."""
    view, symbols = _view([target]), target.module.symbols
    if any(each.name in symbols and each.name not in view.symbols for each in ir.reachable_symbols([source])):
        left = [symbols[name] for name in _view([source]).symbols if name in symbols and name != target.name]
        view = _view([target, *reversed(left)])
    return ir.to_text(view, release)


def anonymous_text(module: ir.Module) -> str:
    """Drop a module's local names, which are no part of its code, and print it."""
    for function in module.definitions:
        for value in (*function.args, *function.blocks, *function.instructions()):
            value.name = ""
    return str(module)


def difference(first: str, second: str, first_name: str, second_name: str) -> str:
    return "\n".join(unified_diff(first.splitlines(), second.splitlines(), first_name, second_name, lineterm=""))


def exported(function: ir.Function) -> ir.Function:
    """The function, or a copy of it that no pass may delete or specialise for its callers."""
    if function.linkage not in DISCARDABLE:
        return function
    function = ir.extract(function)
    function.linkage = ""
    return function


def _view(functions: Sequence[ir.GlobalValue]) -> ir.Module:
    """Something to print or clone: it shares its symbols with their real module."""
    view = copy(functions[0].module)
    view.symbols = {symbol.name: symbol for symbol in reversed(ir.reachable_symbols(functions))}
    return view


@dataclass
class LinkedModule:
    """A module to print. `names` gives its name for each function; `renamed` maps a new name to the old one."""

    module: ir.Module
    names: dict[ir.Function, str] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)

    def restore(self, target: ir.Function) -> ir.Function:
        """A function from the tool's output, among symbols that have their own names again."""
        if not self.renamed:
            return target
        target = ir.extract(target)
        for symbol in ir.reachable_symbols([target]):  # nearest first, should a pass have merged two candidates
            if old := self.renamed.get(symbol.name):
                if other := target.module.symbols.get(old):
                    other.rename(f"{symbol.name}.other")
                symbol.rename(old)
        return target

    def _absorb(self, functions: list[ir.Function]) -> None:
        part = ir.clone_module(_view(functions))
        for function in functions:
            if (twin := part.symbols[function.name]).linkage in DISCARDABLE:
                twin.linkage = ""
        symbols = self.module.symbols
        for name, symbol in part.symbols.items():
            if name in symbols and not _is_same_declaration(symbols[name], symbol):
                symbol.name = f"{name}.irfuzz.{len(symbols)}"
                self.renamed[symbol.name] = name
            symbols.setdefault(symbol.name, symbol)
        self.names |= {function: part.symbols[function.name].name for function in functions}


def link(functions: Sequence[ir.Function], exact: bool) -> list[LinkedModule]:
    """As few modules as hold the functions. Unless `exact`, one may also hold others that came with them."""
    by_module: dict[ir.Module, list[ir.Function]] = {}
    for function in functions:
        by_module.setdefault(function.module, []).append(function)
    by_setting: dict[object, list[list[ir.Function]]] = {}
    for module, members in by_module.items():
        by_setting.setdefault(_setting(module), []).append(members)
    return [_linked(groups, exact) for groups in by_setting.values()]


def _linked(groups: list[list[ir.Function]], exact: bool) -> LinkedModule:
    """Each group is of one module."""
    first, module = groups[0], groups[0][0].module
    if len(groups) == 1 and all(function.linkage not in DISCARDABLE for function in first):
        is_most = not exact and len(module.symbols) <= 4 * len(first)
        return LinkedModule(module if is_most else _view(first[::-1]), {f: f.name for f in first})
    batch = LinkedModule(copy(module))
    batch.module.symbols = {}
    for members in groups:
        batch._absorb(members)
    return batch


def _setting(module: ir.Module) -> object:
    """What two modules must agree on to be joined. Comdats and assembly name symbols, which then cannot be renamed."""
    if any(not line.startswith("source_filename") for line in module.directives):
        return module
    structs = tuple((name, struct.packed, str(struct.fields)) for name, struct in module.struct_types.items())
    metadata = tuple((name, tuple(nodes)) for name, nodes in module.named_metadata.items())
    return module.layout.text, module.triple, structs, metadata


def _is_same_declaration(first: ir.GlobalValue, second: ir.GlobalValue) -> bool:
    """Declarations keep their names where they can: LLVM knows `malloc` by its name."""
    if not (isinstance(first, ir.Function) and isinstance(second, ir.Function)):
        return False
    are_declared = first.is_declaration and second.is_declaration
    return are_declared and (first.name.startswith("llvm.") or str(first) == str(second))
