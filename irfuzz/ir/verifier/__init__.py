"""Is the IR well formed? One rule, one message.

It never rejects what LLVM accepts. It leaves LLVM's rules for debug metadata, linkage and targets to LLVM.
"""

from __future__ import annotations

from collections import Counter

from irfuzz.ir.block import Block
from irfuzz.ir.calls import Invoke
from irfuzz.ir.constants import Constant, ConstantExpr
from irfuzz.ir.control import Phi
from irfuzz.ir.dominance import DominatorTree
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.lifetime import is_erased
from irfuzz.ir.module import Argument, Function, GlobalValue, GlobalVariable, Module
from irfuzz.ir.opcodes import OPCODES, TERMINATORS
from irfuzz.ir.types import LABEL, VOID
from irfuzz.ir.values import User, Value
from irfuzz.ir.verifier.instructions import cast_problem, check_attributes, check_instruction, check_intrinsic
from irfuzz.ir.verifier.rules import VerifyError, fail

__all__ = ["VerifyError", "verify"]

_PADS = ("landingpad", "catchswitch", "catchpad", "cleanuppad")


def verify(subject: Module | Function) -> None:
    """Raise `VerifyError` for the first broken rule."""
    checked: set[Value] = set()
    for symbol in subject.symbols.values() if isinstance(subject, Module) else (subject,):
        for operand in symbol.operands:
            _check_constant(symbol, operand, symbol.parent, checked)
        if isinstance(symbol, Function):
            _FunctionVerifier(symbol, checked).run()
        elif (
            isinstance(symbol, GlobalVariable) and symbol.operands and symbol.operands[0].type is not symbol.value_type
        ):
            fail("initializer", symbol, f"the initializer of {symbol.describe()} must have type {symbol.value_type}")


def _check_constant(user: Value, constant: Value, module: Module | None, checked: set[Value]) -> None:
    if constant in checked:
        return
    if is_erased(constant):
        fail("erased-operand", user, f"an operand is {constant!r}")
    if not isinstance(constant, Constant):
        fail("foreign-operand", user, f"{constant.describe()} is no constant, and no part of this function")
    checked.add(constant)
    if isinstance(constant, GlobalValue):
        if module is not None and constant.parent is not module:
            fail("foreign-operand", user, f"{constant.describe()} is not in this module")
        return
    if isinstance(constant, ConstantExpr) and OPCODES[constant.opcode].shape == "cast":  # noqa: SIM102
        if problem := cast_problem(constant.opcode, constant.operands[0].type, constant.type):
            fail("cast", user, problem)
    for operand in constant.operands:
        _check_constant(user, operand, module, checked)


class _FunctionVerifier:
    def __init__(self, function: Function, checked_constants: set[Value]) -> None:
        self.function = function
        self.checked_constants = checked_constants
        self.order: dict[Value, int] = {}  # each instruction's place in the function
        self.uses: dict[Value, int] = dict.fromkeys((*function.args, *function._blocks), 0)
        self.predecessors: dict[Block, list[Block]] = {block: [] for block in function._blocks}

    def run(self) -> None:
        function = self.function
        self._header()
        for block in function._blocks:
            self._structure(block)
        instructions: list[Instruction] = list(self.order)  # type: ignore[arg-type]
        for inst in instructions:
            self._operands(inst)
            check_instruction(inst)
        for block in function._blocks:
            for successor in block.successors:
                self.predecessors[successor].append(block)
        for block in function._blocks:
            self._edges_into(block)
        if instructions:
            self._dominance(instructions)
        self._use_lists()

    def _header(self) -> None:
        function = self.function
        if tuple([arg.type for arg in function.args]) != function.signature.params:
            fail("signature", function, f"the arguments of {function.describe()} differ from {function.signature}")
        for arg in function.args:
            if arg.attributes:
                check_attributes(function, arg.type, arg.attributes)
        check_attributes(function, function.return_type, function.return_attributes)
        if function.name.startswith("llvm.") and not function.is_declaration:
            fail("intrinsic", function, f"{function.describe()} is an intrinsic, so it cannot have a body")
        if function.is_used:
            check_intrinsic(function, function)

    def _structure(self, block: Block) -> None:
        if is_erased(block) or block.parent is not self.function:
            fail("parent", self.function, f"{self.function.describe()} lists a block that is not its own")
        order, uses, previous, inst = self.order, self.uses, None, block.first
        while inst is not None:
            if inst.parent is not block or inst.previous is not previous or inst in order:
                fail("parent", block, f"the instruction list of block {block.describe()} is corrupt")
            if previous is not None and previous.opcode != "phi":
                if inst.opcode == "phi":
                    fail("phi-position", inst, "a phi must come before all other instructions of its block")
                if inst.opcode in _PADS:
                    fail("pad-position", inst, f"a {inst.opcode} must come first in its block, after any phis")
                if previous.opcode in TERMINATORS:
                    fail("terminator-position", previous, "a terminator must be the last instruction of its block")
            order[inst], uses[inst] = len(order), 0
            previous, inst = inst, inst.next
        if previous is None or previous.opcode not in TERMINATORS:
            fail("no-terminator", block, f"block {block.describe()} does not end with a terminator")

    def _operands(self, inst: Instruction) -> None:
        uses, operands = self.uses, inst.operands
        count = operands.count if len(operands) < 16 else Counter(operands).__getitem__
        for operand in operands:
            if operand in uses:
                uses[operand] += 1
                if operand.type is VOID:
                    fail("operand-type", inst, f"{operand.describe()} gives no value to use")
                if operand.type is LABEL and inst.opcode not in TERMINATORS:
                    fail("operand-type", inst, f"{inst.opcode} cannot use block {operand.describe()} as a value")
            elif operand not in self.checked_constants:
                self._outside_operand(inst, operand)
            if operand._users is not None and operand._users.get(inst) != count(operand):
                fail("use-list", inst, f"the use list of {operand.describe()} miscounts this instruction")
        for record in inst.debug_records:
            for value in record.values:
                if value not in uses and not isinstance(value, Constant):
                    fail("debug-operand", inst, f"a debug record names {value!r}, which is not in this function")
        if inst.opcode in ("landingpad", "resume") and not self.function.operands:
            fail("personality", inst, f"a function with a {inst.opcode} needs a personality")

    def _outside_operand(self, inst: Instruction, operand: Value) -> None:
        if not is_erased(operand):
            if isinstance(operand, Instruction | Block | Argument):
                where = "was never inserted, or was unlinked" if operand.parent is None else "is in another function"
                fail("foreign-operand", inst, f"the operand {operand.describe()} {where}")
            if operand.type.text == "metadata":
                return
        _check_constant(inst, operand, self.function.parent, self.checked_constants)

    def _edges_into(self, block: Block) -> None:
        predecessors = self.predecessors[block]
        if predecessors and block is self.function.entry:
            fail("entry-predecessor", predecessors[0].terminator, "nothing may branch to the entry block")
        for phi in block.phis:
            self._phi(phi, predecessors)
        first = block.first
        while first is not None and first.opcode == "phi":
            first = first.next
        assert first is not None
        for predecessor in predecessors:
            source = predecessor.terminator
            unwinds = isinstance(source, Invoke) and source.unwind is block
            if unwinds and first.opcode not in _PADS:
                fail("unwind-edge", source, "the block that an invoke unwinds to must start with a landingpad")
            if first.opcode == "landingpad" and not (unwinds and source.operands[-3] is not block):
                fail("unwind-edge", source, "only the unwind edge of an invoke may lead to a landingpad")

    def _phi(self, phi: Phi, predecessors: list[Block]) -> None:
        if len(phi.blocks) != len(phi.operands):
            fail("phi-entries", phi, "a phi needs one block for each of its values")
        given: dict[Block, Value] = {}
        for value, block in zip(phi.operands, phi.blocks, strict=True):
            if is_erased(block):
                fail("phi-erased-block", phi, f"a phi still has an entry for {block!r}")
            if given.setdefault(block, value) is not value:
                fail("phi-conflict", phi, f"a phi has different values for two edges from {block.describe()}")
        if phi.blocks != predecessors and (entries := Counter(phi.blocks)) != (edges := Counter(predecessors)):
            block = next(block for block in (*edges, *entries) if entries[block] != edges[block])
            counts = f"{edges[block]} edge(s) from {block.describe()} and {entries[block]} entries for it"
            fail("phi-entries", phi, f"a phi needs one entry for each edge into its block, but there are {counts}")

    def _dominance(self, instructions: list[Instruction]) -> None:
        order = self.order
        tree = DominatorTree(self.function) if len(self.predecessors) > 1 else None
        for inst in instructions:
            block = inst.parent
            assert block is not None
            places = inst.blocks if isinstance(inst, Phi) else None
            for position, operand in enumerate(inst.operands):
                if operand not in order:
                    continue
                assert isinstance(operand, Instruction)
                if places is None and operand.parent is block:
                    available = order[operand] < order[inst] or (tree is not None and not tree.is_reachable(block))
                else:
                    assert tree is not None
                    available = self._reaches(tree, operand, places[position] if places else block, inst)
                if not available:
                    fail("dominance", inst, f"{operand.describe()} is not defined on every path to this use")

    def _reaches(self, tree: DominatorTree, definition: Instruction, place: Block, user: Instruction) -> bool:
        """Whether a value is always defined at the end of `place`, or for an invoke's result, on the edge taken."""
        if not tree.is_reachable(place):
            return True
        home = definition.block
        if not isinstance(definition, Invoke):
            return tree.is_reachable(home) and tree.dominates(home, place)
        normal = definition.normal
        if place is home and user.parent is normal:
            return True
        others = [block for block in self.predecessors[normal] if block is not home and tree.is_reachable(block)]
        return tree.is_reachable(home) and all(tree.dominates(normal, block) for block in (place, *others))

    def _use_lists(self) -> None:
        for value, counted in self.uses.items():
            listed: dict[User, int] = value._users or {}
            if sum(listed.values()) != counted:
                stray = next((user for user in listed if user not in self.order), None)
                if stray is not None:
                    fail("foreign-user", value, f"{value.describe()} is used by {stray!r}, outside this function")
                fail("use-list", value, f"the use list of {value.describe()} holds an instruction that does not use it")
