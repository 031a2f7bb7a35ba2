"""Proving a pair with no run, where the pass only deleted, shared, moved or commuted what cannot matter.

A *floating* instruction has no effect, no undefined behaviour and no choice to make, so it is its expression,
wherever and however often it stands. All others are *pinned*: the target must have the source's, in the same blocks
and order and on the same expressions. Only those that could at most be undefined may be gone.
"""

from __future__ import annotations

from collections.abc import Container, Iterator
from copy import copy
from itertools import zip_longest

from irfuzz import ir
from irfuzz.ir.printer.instructions import instruction_text
from irfuzz.ir.printer.operands import Operands

_FLOATING = frozenset(
    {"add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "icmp", "trunc", "zext", "sext", "bitcast"}
    | {"select", "getelementptr", "extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue"}
)
_COMMUTING = frozenset({"add", "mul", "and", "or", "xor"})
_MAY_GO = frozenset(
    {"udiv", "sdiv", "urem", "srem", "fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "fcmp", "fptrunc", "fpext"}
    | {"fptoui", "fptosi", "uitofp", "sitofp", "freeze", "phi", "alloca", *_FLOATING}
)


def is_congruent(source: ir.Function, target: ir.Function) -> bool:
    """True only if the target refines the source. Both must be valid."""
    if len(source.blocks) != len(target.blocks) or _header(source) != _header(target):
        return False
    kept = {inst.name for inst in target.instructions() if not _floats(inst)} | {""}
    expressions: dict[object, str] = {}
    lines = zip_longest(_pinned(source, expressions, kept), _pinned(target, expressions, None))
    return all(mine is not None and mine == theirs for mine, theirs in lines) and _in_one_setting(source, target)


def _floats(inst: ir.Instruction) -> bool:
    """Fast-math flags give a select a choice."""
    return inst.opcode in _FLOATING and not inst.metadata and not (inst.flags and inst.opcode == "select")


def _may_go(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Call):
        return inst.opcode == "call" and inst.intrinsic is not None and not inst.intrinsic.effects and not inst.bundles
    return inst.is_simple if isinstance(inst, ir.Load) else inst.opcode in _MAY_GO


def _pinned(function: ir.Function, expressions: dict[object, str], kept: Container[str] | None) -> Iterator[str | None]:
    """The lines of what is pinned, but for what may go and has no name in `kept`. None is a line that is unknown.

    Values are called by their place or their expression. One that went keeps its own name, which then matches nothing.
    """
    text, blocks = Operands(ir.LATEST_RELEASE, function.module), ir.reverse_postorder(function)
    text.update((value, f"\0{place}") for place, value in enumerate((*function.args, *blocks)))
    phis, count = [], 0
    for block in blocks:
        for inst in block:
            if _floats(inst):
                text[inst] = "\0"
                key: object = instruction_text(text, inst)
                if inst.opcode in _COMMUTING:
                    key = inst.opcode, inst.flags, inst.type.text, *sorted([text[each] for each in inst.operands])
                text[inst] = expressions.setdefault(key, f"\0e{len(expressions)}")
            elif isinstance(inst, ir.OpaqueInstruction):
                yield None
            elif kept is None or inst.name in kept or not _may_go(inst):
                text[inst] = f"\0p{(count := count + 1)}"
                phis += [inst] * (inst.opcode == "phi")
                yield "phi" if inst.opcode == "phi" else instruction_text(text, inst)
    yield from (instruction_text(text, phi) for phi in phis)
    yield from text.node_definitions()


def _header(function: ir.Function) -> object:
    """One with metadata is like no other."""
    attributes = [function.attributes, function.return_attributes, *(arg.attributes for arg in function.args)]
    words = function.name, function.linkage, function.convention, function.qualifiers, function.trailers, function.align
    personality = [*map(str, function.operands)]
    return function.signature.text, attributes, words, personality, function if function.metadata else None


def _in_one_setting(source: ir.Function, target: ir.Function) -> bool:
    """Whether their modules agree on all else that the target needs. LLVM writes an intrinsic's attributes itself."""
    others = [each.name for each in ir.reachable_symbols([target])[1:] if not each.name.startswith("llvm.")]

    def setting(function: ir.Function) -> str:
        view, symbols = copy(function.module), function.module.symbols
        view.symbols = {name: symbols[name] for name in others if name in symbols}
        view.directives = [line for line in view.directives if not line.startswith("source_filename")]
        return str(view)

    mine = setting(source)
    return mine == setting(target) and "distinct !" not in mine  # text cannot tell who shares such a node
