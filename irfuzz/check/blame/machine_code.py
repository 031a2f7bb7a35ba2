"""The function of LLVM that makes a rewrite: the last of the pass's own, helpers aside, to run before an edit."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from irfuzz.check.outcome import Frame
from irfuzz.llvm.tools import Program
from irfuzz.process import Limits

if TYPE_CHECKING:
    from irfuzz.coverage.binary import Binary

_REPLACE, _ERASE = "llvm::Value::replaceAllUsesWith", "llvm::Instruction::eraseFromParent"
# Even a stripped libLLVM exports these. An edit that only sets an operand calls none.
_EDITS = (
    "llvm::Instruction::Instruction",
    "llvm::UnaryOperator::Create",
    "llvm::BinaryOperator::Create",
    "llvm::CastInst::Create",
    "llvm::Instruction::insertInto",
    _REPLACE,
    _ERASE,
    "llvm::Instruction::setHasNoSignedWrap",
    "llvm::Instruction::setHasNoUnsignedWrap",
    "llvm::Instruction::setIsExact",
    "llvm::Instruction::setNonNeg",
    "llvm::Instruction::setFastMathFlags",
    "llvm::Instruction::copyFastMathFlags",
)
_HELPERS = re.compile(r"Builder|Folder|::Create|PatternMatch|Worklist|std::|DenseMap|Small(Vector|PtrSet)|::erase")
_MOST_BLOCKS_OF_A_HELPER, _MOST_BLOCKS_OF_A_WRAPPER = 8, 48  # which is all that tells them where there are no names
_MOST_BLOCKS_OF_ONE_RULE = 32
_REACH = 3 << 19  # bytes: a linker keeps the code of one pass together, and InstCombine's is about 1 MB


class Editor(NamedTuple):
    """One that `is_small` holds a rule or two, where a visitor may hold hundreds."""

    frame: Frame
    is_small: bool


def editing_function(program: Program, entry: str, text: str, limits: Limits, only_erases: bool) -> Editor | None:
    """`program` must make one rewrite, in the pass that `entry` starts. None if it cannot be traced."""
    from irfuzz.coverage import Probe, Untraceable

    try:
        with Probe(program) as probe:
            edits = np.array(
                [part.first + block for part in probe.parts for block in _first_blocks(part.binary, _EDITS)], np.intp
            )
            trace = probe.run(text, limits, repeating=edits)
    except Untraceable:
        return None
    blocks = trace.blocks[trace.logged > 0]  # the parser makes instructions too
    if not len(edited := np.flatnonzero(np.isin(blocks, edits))):
        return None
    part = next(part for part in probe.parts if blocks[edited[0]] in part.span)
    binary, (*earlier, edit) = part.binary, part.own(blocks[: edited[0] + 1]).tolist()
    if edit in _first_blocks(binary, (_ERASE,)) and not only_erases:
        return None  # an operand was set unseen, and this only clears away what that left dead
    functions = binary.functions_of(np.array(earlier, np.intp)).tolist()
    starts = binary.blocks[_first_blocks(binary, (entry,))].tolist()
    own = [each for each in functions if any(abs(start - int(binary.bounds[each, 0])) < _REACH for start in starts)]
    own = [each for each in own if _name_unless_a_helper(binary, each)]
    if (
        own
        and edit in _first_blocks(binary, (_REPLACE, _ERASE))
        and len(binary.blocks_of(own[-1])) <= _MOST_BLOCKS_OF_A_WRAPPER
    ):
        own = own[: own.index(own[-1])]  # a pass does these through one function, which also keeps its worklist
    if not own:
        return None
    frame = Frame(binary.path, 0, _name_unless_a_helper(binary, own[-1]), "")
    return Editor(frame, len(binary.blocks_of(own[-1])) <= _MOST_BLOCKS_OF_ONE_RULE)


@cache
def _first_blocks(binary: Binary, names: tuple[str, ...]) -> list[int]:
    return [binary.blocks_of(function)[0] for name in names for function in binary.functions_named(name)]


@cache
def _name_unless_a_helper(binary: Binary, function: int) -> str:
    name = binary.name(function).replace("(anonymous namespace)::", "").partition("(")[0]
    if _HELPERS.search(name) or len(binary.blocks_of(function)) <= _MOST_BLOCKS_OF_A_HELPER:
        return ""
    return name or f"{Path(binary.path).name}+{int(binary.bounds[function, 0]):#x}"
