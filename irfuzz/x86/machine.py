"""Machine functions, blocks and instructions, under the same lifetime checks as the IR."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from irfuzz.ir import lifetime
from irfuzz.x86.opcodes import DBG_VALUE, Opcode
from irfuzz.x86.operands import Label, Operand, PhysReg, Symbol, operand_text


class MachineInstr(lifetime.Tracked):
    """`defs = OPCODE uses`. Assign into the two lists to change an operand.

    A new instruction is in no block: insert it or erase it before the allocator ends, or it is a leak.
    """

    __slots__ = ("defs", "next", "opcode", "parent", "previous", "uses")

    def __init__(self, opcode: Opcode, defs: Iterable[Operand], uses: Iterable[Operand]) -> None:
        self.opcode = opcode
        self.defs = list(defs)
        self.uses = list(uses)
        self.parent: MachineBlock | None = None
        self.previous: MachineInstr | None = None
        self.next: MachineInstr | None = None
        if lifetime.watches:
            lifetime.note_created(self)

    @property
    def block(self) -> MachineBlock:
        if self.parent is None:
            raise ValueError(f"{self.describe()} is in no block")
        return self.parent

    @property
    def operands(self) -> tuple[Operand, ...]:
        return (*self.defs, *self.uses)

    @property
    def is_linked(self) -> bool:
        return self.parent is not None

    def insert_before(self, anchor: MachineInstr) -> MachineInstr:
        return anchor.block._link(self, anchor.previous, anchor)

    def insert_after(self, anchor: MachineInstr) -> MachineInstr:
        return anchor.block._link(self, anchor, anchor.next)

    def unlink(self) -> MachineInstr:
        """Take the instruction out of its block, alive."""
        self.block._join(self.previous, self.next)
        self.parent = self.previous = self.next = None
        lifetime.note_unlinked(self)
        return self

    def erase(self) -> None:
        if self.parent is not None:
            self.parent._join(self.previous, self.next)
        lifetime.destroy(self)

    def describe(self) -> str:
        return f"`{self}`"

    def __repr__(self) -> str:
        text = f"{self.opcode.name} {', '.join(map(operand_text, self.uses))}".rstrip()
        return f"{', '.join(map(operand_text, self.defs))} = {text}" if self.defs else text


class MachineBlock:
    """It ends in one terminator, or in a conditional jump and a JMP."""

    __slots__ = ("first", "label", "last")

    def __init__(self, label: Label) -> None:
        self.label = label
        self.first: MachineInstr | None = None
        self.last: MachineInstr | None = None

    def __iter__(self) -> Iterator[MachineInstr]:
        """One step ahead: the current instruction may be erased, and what is inserted next to it is not visited."""
        ahead = self.first
        while (inst := ahead) is not None:
            ahead = inst.next
            yield inst

    @property
    def terminators(self) -> list[MachineInstr]:
        found, inst = [], self.last
        while inst is not None and (inst.opcode.is_terminator or inst.opcode.is_move or inst.opcode is DBG_VALUE):
            if inst.opcode.is_terminator:  # an allocator may put moves between two
                found.append(inst)
            inst = inst.previous
        return found[::-1]

    @property
    def successors(self) -> list[Label]:
        return [use for inst in self.terminators for use in inst.uses if isinstance(use, Label)]

    def append(self, inst: MachineInstr) -> MachineInstr:
        return self._link(inst, self.last, None)

    def _link(self, inst: MachineInstr, left: MachineInstr | None, right: MachineInstr | None) -> MachineInstr:
        if inst.parent is not None:
            raise ValueError(f"{inst.describe()} is already in a block; unlink it first")
        inst.parent = self
        self._join(left, inst)
        self._join(inst, right)
        return inst

    def _join(self, left: MachineInstr | None, right: MachineInstr | None) -> None:
        if left is None:
            self.first = right
        else:
            left.next = right
        if right is None:
            self.last = left
        else:
            right.previous = left


class MachineFunction:
    """`blocks` starts with the entry, and each other block comes after one that jumps to it.

    The prologue pushes the registers in `saved`, and each RET pops them.
    """

    __slots__ = ("blocks", "name", "saved")

    def __init__(self, name: Symbol) -> None:
        self.name = name
        self.blocks: dict[Label, MachineBlock] = {}
        self.saved: set[PhysReg] = set()

    def add_block(self, label: Label) -> MachineBlock:
        block = self.blocks[label] = MachineBlock(label)
        return block

    def instructions(self) -> Iterator[MachineInstr]:
        for block in self.blocks.values():
            yield from block

    def clone(self, *, debug_values: bool = True) -> MachineFunction:
        twin = MachineFunction(self.name)
        twin.saved = set(self.saved)
        for label, block in self.blocks.items():
            append = twin.add_block(label).append
            for inst in block:
                if debug_values or inst.opcode is not DBG_VALUE:
                    append(MachineInstr(inst.opcode, inst.defs, inst.uses))
        return twin

    def annotated(self, comments: Mapping[MachineInstr, str]) -> str:
        """The text form, with a comment on some instructions."""
        saves = f" saves {', '.join(sorted(map(str, self.saved)))}" if self.saved else ""
        lines = [f"function {self.name}{saves}"]
        for label, block in self.blocks.items():
            lines.append(f"{label}:")
            lines += [f"  {inst}  ; {comments[inst]}" if inst in comments else f"  {inst}" for inst in block]
        return "\n".join(lines) + "\n"

    def __str__(self) -> str:
        return self.annotated({})
