"""Reading instructions. Only what is needed to build one is checked here; the rest is the verifier's."""

from __future__ import annotations

from contextlib import suppress

from irfuzz.ir import control, memory, operations
from irfuzz.ir.block import Block
from irfuzz.ir.constants import Constant, Poison, Undef, Zero, int_value
from irfuzz.ir.instruction import NO_FLAGS, Instruction
from irfuzz.ir.opcodes import ATOMIC_OPERATIONS, ORDERINGS
from irfuzz.ir.parser.metadata import MetadataReader
from irfuzz.ir.parser.values import FLAG_WORDS
from irfuzz.ir.types import I32, FloatType, VectorType, pointer_type
from irfuzz.ir.values import Value


class InstructionReader(MetadataReader):
    """`read_SHAPE` reads an instruction of that shape, from just after its opcode."""

    def next_value(self) -> Value:
        self.expect(",")
        return self.value(self.type())

    def _more(self) -> bool:
        """A comma, unless metadata follows it."""
        return self.tokens[self.at] == "," and self.tokens[self.at + 1][:1] != "!" and self.accept(",")

    def read_binary(self, opcode: str) -> Instruction:
        tokens = self.tokens
        flags = self.flags(opcode) if tokens[self.at] in FLAG_WORDS else NO_FLAGS
        type, at = self.type(), self.at
        # Half of all instructions come this way, so operands that are already known are looked up in place.
        lhs, second = self.locals.get(tokens[at]), tokens[at + 2]
        rhs = self.locals.get(second) or self.literals.get((type, second))
        if lhs and rhs and lhs.type is type is rhs.type and tokens[at + 1] == ",":
            self.at = at + 3
        else:
            lhs = self.value(type)
            self.expect(",")
            rhs = self.value(type)
        return operations.BinaryOp(opcode, lhs, rhs, flags)

    def read_unary(self, opcode: str) -> Instruction:
        flags = self.flags(opcode)
        return operations.UnaryOp(opcode, self.value(self.type()), flags)

    def read_compare(self, opcode: str) -> Instruction:
        flags, predicate, start, type = self.flags(opcode), self.predicate(opcode), self.at, self.type()
        if isinstance(type.scalar, FloatType) != (opcode == "fcmp"):
            self.fail(f"{opcode} cannot compare values of type {type}", start)
        lhs = self.value(type)
        self.expect(",")
        return operations.Compare(predicate, lhs, self.value(type), flags)

    def read_cast(self, opcode: str) -> Instruction:
        flags, value = self.flags(opcode), self.value(self.type())
        self.expect("to")
        return operations.Cast(opcode, value, self.type(), flags)

    def read_select(self, opcode: str) -> Instruction:
        flags = self.flags(opcode)
        return operations.Select(self.value(self.type()), self.next_value(), self.next_value(), flags)

    def read_extractelement(self, opcode: str) -> Instruction:
        return operations.ExtractElement(self.typed_value(), self.next_value())

    def read_insertelement(self, opcode: str) -> Instruction:
        return operations.InsertElement(self.typed_value(), self.next_value(), self.next_value())

    def read_shufflevector(self, opcode: str) -> Instruction:
        lhs, rhs, start, mask = self.typed_value(), self.next_value(), self.at + 1, self.next_value()
        if not (isinstance(mask, Constant) and isinstance(mask.type, VectorType) and mask.type.element is I32):
            self.fail("a shuffle mask is a constant vector of i32", start)
        lanes: list[Value] = [*mask.operands] if not mask.type.scalable else []
        if isinstance(mask, Poison | Undef | Zero) or mask.type.scalable:
            self.imply_elements(mask.type)
            lanes = [mask.element(0)] * mask.type.count
        if len(lanes) != mask.type.count or any(isinstance(lane, Constant) and lane.operands for lane in lanes):
            self.fail("a shuffle mask holds only numbers and poison", start)
        return operations.ShuffleVector(lhs, rhs, map(int_value, lanes))

    def _indices(self) -> list[int]:
        self.expect(",")
        found = [self.number(32)]
        while self._more():
            found.append(self.number(32))
        return found

    def read_extractvalue(self, opcode: str) -> Instruction:
        start, aggregate, indices = self.at, self.typed_value(), self._indices()
        try:
            return operations.ExtractValue(aggregate, indices)
        except TypeError as error:
            self.fail(str(error), start)

    def read_insertvalue(self, opcode: str) -> Instruction:
        return operations.InsertValue(self.typed_value(), self.next_value(), self._indices())

    def read_phi(self, opcode: str) -> Instruction:
        flags, type = self.flags(opcode), self.type()
        incoming: list[tuple[Value, Block]] = []
        while self._more() if incoming else self.peek() == "[":
            self.expect("[")
            value = self.value(type)
            self.expect(",")
            incoming.append((value, self.block()))
            self.expect("]")
        return control.Phi(type, incoming, flags)

    def read_ret(self, opcode: str) -> Instruction:
        if self.tokens[self.at] == "void" and self.peek(1) != "(":
            self.at += 1
            return control.Return()
        return control.Return(self.value(self.type()))

    def read_br(self, opcode: str) -> Instruction:
        if self.accept("label"):
            return control.Jump(self.block())
        return control.Branch(self.typed_value(), self.next_label(), self.next_label())

    def next_label(self) -> Block:
        self.expect(",")
        return self.label()

    def read_switch(self, opcode: str) -> Instruction:
        value, default, cases = self.typed_value(), self.next_label(), []
        self.expect("[")
        while not self.accept("]"):
            cases.append((self.typed_value(), self.next_label()))
        return control.Switch(value, default, cases)

    def read_unreachable(self, opcode: str) -> Instruction:
        return control.Unreachable()

    def read_resume(self, opcode: str) -> Instruction:
        return control.Resume(self.typed_value())

    def read_landingpad(self, opcode: str) -> Instruction:
        type, cleanup, clauses = self.type(), self.accept("cleanup"), []
        while self.accept("catch") or self.accept("filter"):
            clauses.append(self.typed_constant())
        return control.LandingPad(type, clauses, cleanup)

    def _align(self) -> int | None:
        return self.alignment() if self.accept_clause("align") else None

    def _ordering(self) -> tuple[str | None, str]:
        scope = None
        if self.accept("syncscope"):
            self.expect("(")
            scope = self.string() or None
            self.expect(")")
        return scope, self.one_of(ORDERINGS, "an atomic ordering")

    def read_alloca(self, opcode: str) -> Instruction:
        flags, type = self.flags(opcode), self.type()
        count = self.typed_value() if self.peek(1) not in ("align", "addrspace") and self._more() else None
        if count is not None and count.type is I32 and int_value(count) == 1:
            count = None
        inst = memory.Alloca(type, count, self._align())
        inst.flags = flags
        if inst.align is None:
            with suppress(TypeError):  # the size of a target's own type is not known
                inst.align = self.module.layout.preferred_alignment(self.settled(type))
        if self._more():
            if self.peek() != "addrspace":
                self.unexpected("'align' or 'addrspace'")
            inst.type = pointer_type(self.address_space())
        return inst

    def read_getelementptr(self, opcode: str) -> Instruction:
        flags, type, pointer, indices = self.flags(opcode), self.type(), self.next_value(), []
        while self._more():
            indices.append(self.value(self.type()))
        return memory.GetElementPtr(type, pointer, indices, flags)

    def read_load(self, opcode: str) -> Instruction:
        atomic, volatile, type, pointer = self.accept("atomic"), self.accept("volatile"), self.type(), self.next_value()
        scope, ordering = self._ordering() if atomic else (None, None)
        inst = memory.Load(type, pointer, self._align(), volatile, ordering)
        inst.sync_scope = scope
        return inst

    def read_store(self, opcode: str) -> Instruction:
        atomic, volatile = self.accept("atomic"), self.accept("volatile")
        value, pointer = self.value(self.type()), self.next_value()
        scope, ordering = self._ordering() if atomic else (None, None)
        inst = memory.Store(value, pointer, self._align(), volatile, ordering)
        inst.sync_scope = scope
        return inst

    def read_atomicrmw(self, opcode: str) -> Instruction:
        volatile, operation = self.accept("volatile"), self.one_of(ATOMIC_OPERATIONS, "an atomic operation")
        pointer, value, (scope, ordering) = self.typed_value(), self.next_value(), self._ordering()
        inst = memory.AtomicRMW(operation, pointer, value, ordering, self._align(), volatile)
        inst.sync_scope = scope
        return inst

    def read_cmpxchg(self, opcode: str) -> Instruction:
        weak, volatile = self.accept("weak"), self.accept("volatile")
        pointer, expected, value = self.typed_value(), self.next_value(), self.next_value()
        (scope, ordering), (_, failure_ordering) = self._ordering(), self._ordering()
        inst = memory.CmpXchg(pointer, expected, value, ordering, failure_ordering, self._align(), volatile, weak)
        inst.sync_scope = scope
        return inst

    def read_fence(self, opcode: str) -> Instruction:
        scope, ordering = self._ordering()
        inst = memory.Fence(ordering)
        inst.sync_scope = scope
        return inst
