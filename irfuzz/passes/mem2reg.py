"""Promoting stack slots to registers: pruned SSA construction, after Cytron and others."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.analysis.alias import is_lifetime_marker
from irfuzz.passes.contracts import CFG_UNCHANGED, leaves_none
from irfuzz.passes.declaration import function_pass

Contents = dict[ir.Alloca, ir.Value]


def is_promotable(inst: ir.Instruction) -> bool:
    """Whether it is a slot in the entry block that is only ever loaded and stored whole."""
    if not isinstance(inst, ir.Alloca) or inst.operands or inst.block is not inst.function.entry:
        return False
    return all(is_lifetime_marker(user) or _accesses_whole(user, inst) for user in inst.users)


def _accesses_whole(user: ir.User, slot: ir.Alloca) -> bool:
    match user:
        case ir.Load():
            return user.is_simple and user.type is slot.allocated_type
        case ir.Store():
            return user.is_simple and user.value.type is slot.allocated_type and user.value is not slot
    return False


@function_pass(
    strategies="mem2reg",
    llvm_twin="opt:mem2reg",
    debug_info="strict",
    contracts=[CFG_UNCHANGED, leaves_none("no promotable alloca remains", is_promotable)],
)
def mem2reg(function: ir.Function) -> None:
    """Turn stack slots that are only loaded and stored into registers and phis."""
    # Promoting a slot that held the address of another can make that one promotable.
    while slots := [inst for inst in function.entry if isinstance(inst, ir.Alloca) and is_promotable(inst)]:
        _Promotion(function, slots).run()


class _Promotion:
    def __init__(self, function: ir.Function, slots: list[ir.Alloca]) -> None:
        self.function = function
        self.slots = slots
        self.tree = ir.DominatorTree(function)
        self.slot_of = {user: slot for slot in slots for user in slot.users}
        self.phis: dict[ir.Block, dict[ir.Alloca, ir.Phi]] = {block: {} for block in function.blocks}
        self.declarations: dict[ir.Value, list[ir.DebugRecord]] = {slot: [] for slot in slots}

    def run(self) -> None:
        self._take_declarations()
        self._place_phis()
        self._rename_reachable()
        for block in self.function.blocks:
            if not self.tree.is_reachable(block):
                self._erase_unreachable_accesses(block)
        for slot in self.slots:
            slot.erase()

    def _place_phis(self) -> None:
        """A slot needs a phi where two of its values meet, if it is live there."""
        writers: dict[ir.Alloca, dict[ir.Block, None]] = {slot: {} for slot in self.slots}
        readers: dict[ir.Alloca, list[ir.Block]] = {slot: [] for slot in self.slots}
        for block in self.tree.idom:
            for inst in block:
                if (slot := self.slot_of.get(inst)) is None:
                    continue
                if not isinstance(inst, ir.Load):
                    writers[slot][block] = None
                elif block not in writers[slot]:
                    readers[slot].append(block)
        for slot in self.slots:
            live = _live_in(readers[slot], writers[slot])
            pending = list(writers[slot])
            while pending:
                for join in self.tree.frontiers[pending.pop()]:
                    if join in live and slot not in self.phis[join]:
                        self._add_phi(join, slot)
                        pending.append(join)

    def _add_phi(self, block: ir.Block, slot: ir.Alloca) -> None:
        unreachable = [source for source in block.predecessors if not self.tree.is_reachable(source)]
        incoming = [(ir.poison(slot.allocated_type), source) for source in unreachable]
        phi = self.phis[block][slot] = ir.Builder(block).phi(slot.allocated_type, incoming, slot.name)
        self._describe(slot, phi, block.first_insertion_point)

    def _rename_reachable(self) -> None:
        """Walk the dominator tree with what each slot holds. The stack also has what to restore after a subtree."""
        contents: Contents = {slot: ir.undef(slot.allocated_type) for slot in self.slots}
        stack: list[ir.Block | Contents] = [self.function.entry]
        while stack:
            top = stack.pop()
            if isinstance(top, ir.Block):
                stack.append(self._rename(top, contents))
                stack += self.tree.children[top]
            else:
                contents.update(top)

    def _rename(self, block: ir.Block, contents: Contents) -> Contents:
        """Bring `contents` from the start of the block to its end, and return what that overwrote."""
        overwritten = {slot: contents[slot] for slot in self.phis[block]}
        contents.update(self.phis[block])
        for inst in block:
            if (slot := self.slot_of.get(inst)) is None:
                continue
            if isinstance(inst, ir.Load):
                inst.replace_all_uses_with(contents[slot])
            else:
                overwritten.setdefault(slot, contents[slot])
                # A lifetime marker leaves the slot uninitialised.
                contents[slot] = inst.value if isinstance(inst, ir.Store) else ir.undef(slot.allocated_type)
                self._describe(slot, contents[slot], inst)
            inst.erase()
        for successor in block.successors:
            for slot, phi in self.phis[successor].items():
                phi.add_incoming(contents[slot], block)
        return overwritten

    def _erase_unreachable_accesses(self, block: ir.Block) -> None:
        for inst in block:
            if inst in self.slot_of:
                if isinstance(inst, ir.Load):
                    inst.replace_all_uses_with(ir.poison(inst.type))
                inst.erase()

    def _take_declarations(self) -> None:
        """Remove each `#dbg_declare` that says a variable lives in a slot; `_describe` follows its value instead."""
        for inst in self.function.instructions():
            for record in inst.debug_records:
                if record.kind == "declare" and record.values and record.values[0] in self.declarations:
                    computation, _ = ir.split_fragment(record.nodes[1])
                    if not computation:
                        self.declarations[record.values[0]].append(record)
                    record.set_values(())
                    inst.debug_records = tuple(other for other in inst.debug_records if other is not record)

    def _describe(self, slot: ir.Alloca, value: ir.Value, before: ir.Instruction) -> None:
        for declared in self.declarations[slot]:
            location = ir.without_line(declared.location) or declared.location
            before.debug_records += (ir.DebugRecord("value", (value,), declared.nodes, location),)


def _live_in(readers: list[ir.Block], writers: dict[ir.Block, None]) -> set[ir.Block]:
    """The blocks at whose start the slot holds something that may yet be read."""
    live, pending = set(readers), list(readers)
    while pending:
        for source in pending.pop().predecessors:
            if source not in live and source not in writers:
                live.add(source)
                pending.append(source)
    return live
