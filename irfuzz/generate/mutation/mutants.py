"""Mutants of given functions: a copy with a few edits, each of which keeps it valid."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from irfuzz import ir
from irfuzz.generate.expressions.near_copies import is_elementwise
from irfuzz.generate.mutation.accesses import BYTE_ORDER
from irfuzz.generate.mutation.callees import callees_of, editing
from irfuzz.generate.mutation.control import unbranch
from irfuzz.generate.mutation.edits import EDITS, Edit
from irfuzz.generate.mutation.mutant import Mutant, update_signature
from irfuzz.generate.mutation.results import pack, unpack
from irfuzz.generate.mutation.straying import stray
from irfuzz.generate.mutation.structure import prune
from irfuzz.generate.strategy import Strategy

_EDIT_COUNTS = (1, 1, 1, 2, 2, 2, 3, 4)
_FEW = 4
_BRANCHING = ("diamond", "triangle", "graph", "loop")
_ATTEMPTS = 24  # an edit may not apply to the instruction that it draws


class Lead(NamedTuple):
    """The index of the donor to mutate, and those of its instructions that edits should favour."""

    donor: int
    hot: Sequence[int]


class Straying(NamedTuple):
    """The index of the donor to mutate, `constants` to try in it, and whether it may leave its strategy."""

    donor: int
    constants: Sequence[int] = ()
    roams: bool = False


def mutate(
    data: bytes,
    donors: Sequence[ir.Function],
    strategy: Strategy,
    name: str = "f",
    module: ir.Module | None = None,
    lead: Lead | None = None,
    straying: Straying | None = None,
) -> ir.Function:
    """Decode any bytes into a valid mutant of one of `donors`. The strategy supplies new expressions.

    The mutant joins `module` if it can. It keeps a module of its own if its donor's has another data layout, named
    types, debug information, or a declaration that clashes.
    """
    strategy, data = strategy.part(data)
    chosen = aim.donor if (aim := lead or straying) else int.from_bytes(data[:3], "little") % len(donors)
    function = ir.extract(donors[chosen])
    rename(function, name)
    instructions = list(function.instructions())
    hot: list[ir.Value] = [instructions[index] for index in lead.hot] if lead else []
    shown = unpack(function) if lead else []
    hot = [inst for inst in hot if not ir.is_erased(inst)]
    mutant = Mutant(data[3:], strategy, function, donors, hot)
    g = mutant.g
    mutant.is_packed = lead is not None and mutant.is_ordinary and g.chance(0.9)
    mutant.also_shown = [each for each in shown if g.chance(0.7)]
    wanted = g.pick(_EDIT_COUNTS)
    cold = sum(not (inst in mutant.hot or inst in mutant.protected) for inst in function.instructions())
    if lead and mutant.is_ordinary and g.chance(min((cold - len(mutant.blocks) - 1) / 12, 0.6)):
        while len(mutant.blocks) > 1 and g.chance(0.5):
            unbranch(mutant)
        prune(mutant)
        wanted *= g.chance(0.6)
    if (callees := callees_of(function)) and g.chance(0.55):
        callee, share = g.pick(callees), 1 + g.below(wanted or 1)
        if lead and callee.instruction_count > 2 * _FEW and g.chance(0.4):
            with editing(mutant, callee, data[:2:-1]) as inner:
                if inner.is_ordinary:
                    prune(inner)
        with editing(mutant, callee, data[:2:-1]) as inner:
            _edit(inner, share, keeps_to_strategy=lead is not None)
        wanted -= share
    if straying and mutant.is_ordinary:
        wanted -= stray(mutant, straying.constants, straying.roams)
    _edit(mutant, wanted, keeps_to_strategy=lead is not None)
    if mutant.is_packed:
        pack(mutant, mutant.also_shown)
    update_signature(function)
    if module is not None:
        join(function, [module])
    return function


def join(function: ir.Function, modules: Sequence[ir.Module]) -> bool:
    """Move a function that has a module of its own to the first of `modules` that it fits, if any."""
    if fitting := next((module for module in modules if _fits(function.module, module)), None):
        _move(function.module, fitting)
    return fitting is not None


@lru_cache(256)
def _edits(strategy: Strategy, keeps_to_strategy: bool, concerns: tuple[bool, ...]) -> list[Edit]:
    has = {
        "": True,
        "pointer": strategy.has("pointer"),
        "byte order": BYTE_ORDER in strategy.favoured,
        "calls": bool(strategy.statements.get("call")),
        "floats": strategy.has("float"),
        "lanes": strategy.has("vector") or not keeps_to_strategy,
        "branches": any(strategy.statements.get(name) for name in _BRANCHING),
    }
    return [edit for edit in EDITS if has[edit.needs] for _ in range(sum(compress(edit.weights, concerns)))]


def _concerns(mutant: Mutant) -> tuple[bool, bool, bool]:
    """Whether the hot instructions compute, whether they access memory or call, and whether there is flow."""
    instructions = [inst for inst in mutant.function.instructions() if inst not in mutant.protected]
    hot = [inst for inst in instructions if inst in mutant.hot] or instructions
    has_effects = mutant.function.is_used or any(
        any(each.type is ir.PTR for each in inst.operands)
        if not isinstance(inst, ir.Call)
        else not is_elementwise(inst)
        for inst in hot
    )
    computes, has_flow = any(map(is_elementwise, hot)), len(mutant.blocks) > 1
    return computes or not (has_effects or has_flow), has_effects, has_flow


def _edit(mutant: Mutant, wanted: int, keeps_to_strategy: bool) -> None:
    edits = _edits(mutant.strategy, keeps_to_strategy, _concerns(mutant) if keeps_to_strategy else (True,) * 3)
    for _ in range(_ATTEMPTS):
        if wanted <= 0:
            break
        mutant.g.next_record()
        edit = mutant.g.pick(edits)
        wanted -= (not edit.structural or mutant.is_ordinary) and edit.apply(mutant)


def _is_shared(symbol: ir.GlobalValue) -> bool:
    return isinstance(symbol, ir.Function) and symbol.is_declaration


def rename(function: ir.Function, name: str) -> None:
    module = function.module
    for number, symbol in enumerate(module.symbols.values()):
        if symbol is function:
            symbol.name = name
        elif not _is_shared(symbol) or symbol.name == name or symbol.name.isdecimal():
            symbol.name = f"{name}.{'callee' if isinstance(symbol, ir.Function) else 'g'}{number}"
        symbol.trailers = tuple(each for each in symbol.trailers if not each.startswith("comdat"))
    module.symbols = {symbol.name: symbol for symbol in module.symbols.values()}
    module.directives = [line for line in module.directives if line.startswith("module asm")]
    function.linkage = ""


def _fits(part: ir.Module, whole: ir.Module) -> bool:
    if part.directives or part.struct_types or part.named_metadata:
        return False
    if whole.symbols and (part.layout.text, part.triple) != (whole.layout.text, whole.triple):
        return False
    return all(
        name not in whole.symbols or name.startswith("llvm.") or str(symbol) == str(whole.symbols[name])
        for name, symbol in part.symbols.items()
        if _is_shared(symbol)
    )


def _move(part: ir.Module, whole: ir.Module) -> None:
    whole.layout, whole.triple = part.layout, part.triple
    for name, symbol in part.symbols.items():
        if _is_shared(symbol) and name in whole.symbols:
            symbol.replace_all_uses_with(whole.symbols[name])
        else:
            whole.add(symbol)
