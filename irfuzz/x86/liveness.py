"""Which registers hold a value that is still to be read."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from irfuzz.x86.machine import MachineFunction, MachineInstr
from irfuzz.x86.opcodes import DBG_VALUE
from irfuzz.x86.operands import REGISTER_TYPES, Label, Register

Name = TypeVar("Name")


def solve_live_in(
    successors: Mapping[Label, Sequence[Label]], read: Mapping[Label, set[Name]], written: Mapping[Label, set[Name]]
) -> dict[Label, set[Name]]:
    """What is live into each block, from what each reads before writing it, and what each writes."""
    predecessors: dict[Label, list[Label]] = {label: [] for label in successors}
    for label, targets in successors.items():
        for target in targets:
            predecessors[target].append(label)
    live_in = {label: set(names) for label, names in read.items()}
    # Only what is new to a block travels on, so each name crosses each edge once.
    news = {label: set(names) for label, names in read.items()}
    while news:
        label, names = news.popitem()
        for predecessor in predecessors[label]:
            if fresh := names - written[predecessor] - live_in[predecessor]:
                live_in[predecessor] |= fresh
                news.setdefault(predecessor, set()).update(fresh)
    return live_in


class Liveness:
    """Virtual and physical registers alike, as the function stood when this was made. A DBG_VALUE is not a read.

    `kills[inst]` lists the registers among an instruction's operands that are dead after it.
    """

    def __init__(self, function: MachineFunction) -> None:
        code = {
            label: [inst for inst in block if inst.opcode is not DBG_VALUE] for label, block in function.blocks.items()
        }
        successors = {label: block.successors for label, block in function.blocks.items()}
        read: dict[Label, set[Register]] = {}
        written: dict[Label, set[Register]] = {}
        for label, instructions in code.items():
            read[label], written[label] = _read_and_written(instructions)
        self.live_in = solve_live_in(successors, read, written)
        self.live_out: dict[Label, set[Register]] = {}
        self.kills: dict[MachineInstr, list[Register]] = {}
        for label, instructions in code.items():
            self.live_out[label] = {register for target in successors[label] for register in self.live_in[target]}
            self._find_kills(instructions, set(self.live_out[label]))

    def _find_kills(self, instructions: Sequence[MachineInstr], live: set[Register]) -> None:
        for inst in reversed(instructions):
            killed = self.kills[inst] = []
            for operand in inst.defs + inst.uses:
                if isinstance(operand, REGISTER_TYPES) and operand not in live and operand not in killed:
                    killed.append(operand)
            live.difference_update(inst.defs)
            for operand in inst.uses:
                if isinstance(operand, REGISTER_TYPES):
                    live.add(operand)


def _read_and_written(instructions: Iterable[MachineInstr]) -> tuple[set[Register], set[Register]]:
    read: set[Register] = set()
    written: set[Register] = set()
    for inst in instructions:
        for operand in inst.uses:
            if operand not in written and isinstance(operand, REGISTER_TYPES):
                read.add(operand)
        for operand in inst.defs:
            if isinstance(operand, REGISTER_TYPES):
                written.add(operand)
    return read, written
