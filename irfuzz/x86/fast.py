"""A block-local register allocator after LLVM's RegAllocFast.

Each block is walked once, top down. Between blocks, every live virtual register is in its own spill slot.
"""

from __future__ import annotations

from irfuzz.x86.allocator import register_allocator
from irfuzz.x86.liveness import Liveness
from irfuzz.x86.machine import MachineBlock, MachineFunction, MachineInstr
from irfuzz.x86.opcodes import COPY, DBG_VALUE, RELOAD, SPILL
from irfuzz.x86.operands import CALLEE_SAVED, REGISTERS, Operand, PhysReg, Register, Slot, VirtReg, slot


@register_allocator(name="regalloc-fast")
def regalloc_fast(function: MachineFunction) -> None:
    """LLVM's fast register allocator, on x86-64."""
    FastAllocator(function).run()


@register_allocator(name="regalloc-fast@2010")
def regalloc_fast_2010(function: MachineFunction) -> None:
    """The fast register allocator of July 2010, which reads a DBG_VALUE that it has erased."""
    FastAllocator(function, scans_on_after_replacing=True).run()


class FastAllocator:
    def __init__(self, function: MachineFunction, *, scans_on_after_replacing: bool = False) -> None:
        self.function = function
        self.scans_on_after_replacing = scans_on_after_replacing
        self.liveness = Liveness(function)
        self.slots: dict[VirtReg, Slot] = {}
        # Where each value is later copied to, which is the best place to put it.
        self.hints = {inst.uses[0]: inst.defs[0] for inst in function.instructions() if inst.opcode is COPY}
        # The rest holds within one block. A register that the code names itself is its own occupant.
        self.occupants: dict[PhysReg, Register] = {}
        self.homes: dict[VirtReg, PhysReg] = {}  # least recently used first
        self.stored: set[Register] = set()  # those whose slot is up to date
        self.variables: dict[VirtReg, list[Operand]] = {}  # those said to be in the value's register
        self.bindings: dict[Operand, Operand] = {}  # the value that each variable was last given

    def run(self) -> None:
        for block in self.function.blocks.values():
            self.allocate_block(block)

    def allocate_block(self, block: MachineBlock) -> None:
        self.stored = set(self.liveness.live_in[block.label])
        self.occupants = {register: register for register in REGISTERS if register in self.stored}
        self.homes, self.variables, self.bindings = {}, {}, {}
        first_terminator = block.terminators[0]
        for inst in block:
            if inst is first_terminator:
                self.spill_live_outs(block, inst)
            if inst.opcode is DBG_VALUE:
                self.place_debug_value(inst)
            else:
                self.allocate_instruction(inst)

    def allocate_instruction(self, inst: MachineInstr) -> None:
        kills = self.liveness.kills[inst]
        self.allocate_uses(inst)
        for killed in kills:
            if killed not in inst.defs:
                self.release(killed)
        self.vacate_clobbered(inst)
        self.allocate_defs(inst)
        for killed in kills:
            self.release(killed)
        if inst.opcode is COPY and inst.defs == inst.uses:
            inst.erase()

    def allocate_uses(self, inst: MachineInstr) -> None:
        wanted = inst.uses[:]
        for index, value in enumerate(wanted):
            if isinstance(value, VirtReg):
                register = self.homes.pop(value, None) or self.reload(value, inst, wanted)
                inst.uses[index] = self.homes[value] = register

    def allocate_defs(self, inst: MachineInstr) -> None:
        for index, value in enumerate(inst.defs):
            if isinstance(value, PhysReg):
                self.evict(value, inst)
                self.occupants[value] = value
            elif isinstance(value, VirtReg):
                # A tied def finds its home still there. Any other may share one with a use: x86 reads first.
                source = inst.uses[0] if inst.opcode is COPY else None
                register = self.homes.pop(value, None) or self.claim(value, inst, source, [])
                inst.defs[index] = self.homes[value] = register
                self.stored.discard(value)
                self.variables.pop(value, None)

    def vacate_clobbered(self, inst: MachineInstr) -> None:
        for register in inst.opcode.clobbers:
            self.evict(register, inst)

    def spill_live_outs(self, block: MachineBlock, before: MachineInstr) -> None:
        live_out = self.liveness.live_out[block.label]
        for value, register in list(self.homes.items()):
            if value in live_out:
                self.evict(register, before)

    def claim(self, value: VirtReg, inst: MachineInstr, hint: Operand, spared: list[Operand]) -> PhysReg:
        """A hinted register, else a free one, else the cheapest to take from a value that is not `spared`."""
        for register in (hint, self.hints.get(value), *REGISTERS):
            if register not in self.occupants and isinstance(register, PhysReg):
                break
        else:
            victims = [victim for victim in self.homes if victim not in spared]
            register = self.homes[min(victims, key=lambda victim: victim not in self.stored)]
            self.evict(register, inst)
        self.occupants[register] = value
        if register in CALLEE_SAVED:
            self.function.saved.add(register)
        return register

    def release(self, value: Register) -> None:
        register = self.homes.pop(value, None) if isinstance(value, VirtReg) else value
        if register is not None and self.occupants.get(register) == value:
            del self.occupants[register]

    def evict(self, register: PhysReg, before: MachineInstr) -> None:
        """Free a register, leaving its value in its slot, where the value's variables follow it."""
        value = self.occupants.pop(register, None)
        if isinstance(value, VirtReg):
            del self.homes[value]
            if value not in self.stored:
                self.spill(value, register, before)
                self.stored.add(value)
            for variable in dict.fromkeys(self.variables.pop(value, ())):
                if self.bindings[variable] == value:
                    MachineInstr(DBG_VALUE, [], [self.slot_of(value), variable]).insert_before(before)

    def spill(self, value: VirtReg, register: PhysReg, before: MachineInstr) -> None:
        MachineInstr(SPILL, [self.slot_of(value)], [register]).insert_before(before)

    def reload(self, value: VirtReg, inst: MachineInstr, spared: list[Operand]) -> PhysReg:
        register = self.claim(value, inst, inst.defs[0] if inst.opcode is COPY else None, spared)
        MachineInstr(RELOAD, [register], [self.slot_of(value)]).insert_before(inst)
        return register

    def slot_of(self, value: VirtReg) -> Slot:
        if value not in self.slots:
            self.slots[value] = slot(len(self.slots))
        return self.slots[value]

    def place_debug_value(self, inst: MachineInstr) -> None:
        """Say where the value is, if anywhere. Nothing here may change what the code does or where values go."""
        variable = inst.uses[1]
        self.bindings[variable] = inst.uses[0]
        for index in range(len(inst.uses)):
            value = inst.uses[index]
            if not isinstance(value, VirtReg):
                continue
            if value in self.homes:
                inst.uses[index] = self.homes[value]
                self.variables.setdefault(value, []).append(variable)
            elif value in self.stored and value in self.slots:
                MachineInstr(DBG_VALUE, [], [self.slots[value], variable]).insert_before(inst)
                inst.erase()
                if not self.scans_on_after_replacing:
                    return
            else:
                inst.uses[index] = None
