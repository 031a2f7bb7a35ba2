"""Reading the text that `str(function)` gives, so that an allocator's tests can be text in, text out."""

from __future__ import annotations

import re

from irfuzz.errors import InputError, nearest
from irfuzz.x86.machine import MachineBlock, MachineFunction, MachineInstr
from irfuzz.x86.opcodes import OPCODES
from irfuzz.x86.operands import REGISTERS, Label, Operand, PhysReg, Slot, Symbol, Variable, VirtReg

_WORDS = re.compile(r'@"[^"]*"|;.*|=|[^\s,;=]+')
_FIXED: dict[str, Operand] = {"undef": None, **{str(register): register for register in REGISTERS}}
_BY_PREFIX = {"%": VirtReg, "slot.": Slot, "bb.": Label, "!": Variable, "@": Symbol}


def parse(text: str, file: str = "<string>") -> MachineFunction:
    """One function. A comment runs from `;` to the end of its line."""
    function: MachineFunction | None = None
    block: MachineBlock | None = None
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        words = [word for word in _WORDS.findall(line) if not word.startswith(";")]
        try:
            if not words:
                continue
            if function is None:
                function = _header(words)
            elif len(words) == 1 and words[0].startswith("bb.") and words[0].endswith(":"):
                if (label := Label(words[0][:-1])) in function.blocks:
                    raise ValueError(f"{label} is defined twice")
                block = function.add_block(label)
            elif block is None:
                raise ValueError("expected a label such as 'bb.entry:'")
            else:
                block.append(_instruction(words))
        except ValueError as error:
            raise InputError(f"{file}:{number}: {error}") from None
    if function is None or block is None:
        raise InputError(f"{file}: expected a function with at least one block")
    reached = {next(iter(function.blocks))}
    for block in function.blocks.values():
        if not block.terminators:
            raise InputError(f"{file}: {block.label} has no terminator")
        if missing := [label for label in block.successors if label not in function.blocks]:
            raise InputError(f"{file}: {block.label} jumps to {missing[0]}, which is not defined")
        if block.label not in reached:
            raise InputError(f"{file}: {block.label} must come after a block that jumps to it")
        reached.update(block.successors)
    return function


def _header(words: list[str]) -> MachineFunction:
    if words[0] != "function" or len(words) < 2 or words[1][0] != "@" or words[2:3] not in ([], ["saves"]):
        raise ValueError("expected 'function @name', or 'function @name saves $rbx, ...'")
    function = MachineFunction(Symbol(words[1]))
    function.saved = set(map(PhysReg, words[3:]))
    return function


def _instruction(words: list[str]) -> MachineInstr:
    start = words.index("=") + 1 if "=" in words else 0
    name = words[start] if start < len(words) else ""
    if name not in OPCODES:
        raise ValueError(f"unknown opcode '{name}'.{nearest(name, OPCODES)}")
    return MachineInstr(OPCODES[name], map(_operand, words[:start][:-1]), map(_operand, words[start + 1 :]))


def _operand(word: str) -> Operand:
    if word in _FIXED:
        return _FIXED[word]
    if re.fullmatch(r"-?[0-9]+", word):
        return int(word)
    for prefix, kind in _BY_PREFIX.items():
        if word.startswith(prefix) and word != prefix:
            operand: Operand = kind(word)
            return operand
    raise ValueError(f"'{word}' is not an operand.{nearest(word, _FIXED)}")
