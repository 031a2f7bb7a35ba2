"""Instruction selection: an integer and pointer function of the IR to machine instructions in SSA form.

Unreachable blocks are left out and critical edges are split, so an allocator never has to add a block.
"""

from __future__ import annotations

from collections.abc import Sequence

from irfuzz import ir
from irfuzz.ir.dominance import reverse_postorder
from irfuzz.ir.layout import align_up
from irfuzz.x86.builder import MachineBuilder, operation_width
from irfuzz.x86.machine import MachineFunction, MachineInstr
from irfuzz.x86.opcodes import CONDITIONS, PHI
from irfuzz.x86.operands import ARGUMENT_REGISTERS, WORD, Label, Operand, PhysReg, Variable, VirtReg, symbol

MAX_LOCAL_BYTES = 1 << 16
MAX_MEMSET_BYTES = 256
STACK_ALIGNMENT = 16

_ARITHMETIC = {"add": "ADD", "sub": "SUB", "mul": "IMUL", "and": "AND", "or": "OR", "xor": "XOR"}
_SHIFTS = {"shl": "SHL", "lshr": "SHR", "ashr": "SAR"}
_NEVER_WIDEN = frozenset({"and", "or", "xor", "lshr", "udiv", "urem"})
_CASTS = frozenset({"trunc", "zext", "sext", "ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "freeze"})
_HINTS = frozenset({"assume", "lifetime.start", "lifetime.end", "donothing", "experimental.noalias.scope.decl"})
_ABI_ATTRIBUTES = (
    "byval",
    "inalloca",
    "preallocated",
    "sret",
    "inreg",
    "nest",
    "swiftself",
    "swiftasync",
    "swifterror",
)
RAX, RCX, RDX = PhysReg.RAX, PhysReg.RCX, PhysReg.RDX


class NotSelectable(Exception):
    """Its text names a construct that instruction selection does not cover."""


def select_instructions(function: ir.Function) -> MachineFunction:
    """Raises `NotSelectable`.

    Every value gets a variable, with a DBG_VALUE where it is defined and others around its uses, where it may have
    been spilled or have died.
    """
    return _Selector(function).run()


def _width(type: ir.Type) -> int:
    if type is ir.PTR:
        return 64
    if isinstance(type, ir.IntType) and type.width <= 64:
        return type.width
    raise NotSelectable(f"type {type}")


def _require_system_v(convention: str, param_attributes: Sequence[ir.Attributes]) -> None:
    if convention not in ("", "ccc"):
        raise NotSelectable(f"calling convention {convention}")
    for attributes in param_attributes:
        if special := [name for name in attributes if name in _ABI_ATTRIBUTES]:
            raise NotSelectable(f"attribute {special[0]}")


class _Selector(MachineBuilder):
    def __init__(self, source: ir.Function) -> None:
        super().__init__(MachineFunction(symbol(source.name)))
        self.source = source
        self.layout = source.module.layout
        self.registers: dict[ir.Value, VirtReg] = {}
        self.labels = {block: self.new_label(block.name) for block in reverse_postorder(source)}
        self.phis = {
            phi: (MachineInstr(PHI, (), ()), dict(zip(phi.blocks, phi.operands, strict=True)))
            for block in self.labels
            for phi in block.phis
        }
        self.local_bytes = 0

    def run(self) -> MachineFunction:
        if self.layout.big_endian or self.layout.width(ir.PTR) != 64 or self.layout.index_width(ir.PTR) != 64:
            raise NotSelectable(f"data layout {self.layout.text}")
        for block, label in self.labels.items():
            self.start_block(label)
            if block is self.source.entry:
                self.receive_arguments()
            for inst in block:
                self.name_after(inst.name)
                if isinstance(inst, ir.Phi):
                    self.phi(inst)
                    continue
                self.describe(inst.operands[:1])
                if (result := self.select(inst)) is not None:
                    self.registers[inst] = result
                if not inst.is_terminator:
                    self.describe((inst, *inst.operands[1:2]))
        return self.function

    def describe(self, values: Sequence[ir.Value]) -> None:
        for value in values:
            if register := self.registers.get(value):
                self.emit("DBG_VALUE", register, Variable("!" + register[1:]))

    def select(self, inst: ir.Instruction) -> VirtReg | None:
        if inst.type is not ir.VOID:
            _width(inst.type)
        match inst:
            case ir.BinaryOp():
                return self.binary(inst)
            case ir.Compare():
                return self.compare(inst)
            case ir.Cast() | ir.UnaryOp() if inst.opcode in _CASTS:
                return self.cast(inst.opcode, inst.value, inst.type)
            case ir.Select():
                if_true, if_false = self.register(inst.if_true), self.register(inst.if_false)
                self.emit("CMP32", self.register(inst.condition), 0)
                return self.compute("CMOVNE", if_false, if_true)
            case ir.GetElementPtr():
                return self.address(inst.source_type, inst.operands)
            case ir.Alloca():
                return self.local(inst)
            case ir.Load():
                loaded = self.compute(f"LOAD{self.access_width(inst, inst.type)}", self.register(inst.pointer))
                return self.truncate(loaded, _width(inst.type)) if _width(inst.type) % 8 else loaded
            case ir.Store():
                opcode = f"STORE{self.access_width(inst, inst.value.type)}"
                self.emit(opcode, self.register(inst.value), self.register(inst.pointer))
            case ir.Call() if inst.opcode == "call":
                return self.call(inst)
            case ir.Jump():
                self.jump(inst.block, inst.target)
            case ir.Branch():
                self.branch(inst.block, inst.condition, [(ir.FALSE, inst.if_false)], inst.if_true)
            case ir.Switch():
                self.branch(inst.block, inst.value, inst.cases, inst.default)
            case ir.Return():
                signed = "signext" in self.source.return_attributes
                self.emit("RET", *[self.fix(RAX, self.extended(value, signed)) for value in inst.operands])
            case ir.Unreachable():
                self.emit("UD2")
            case _:
                raise NotSelectable(f"instruction {inst.opcode}")
        return None

    def register(self, value: ir.Value) -> VirtReg:
        """Constants are made anew for each use."""
        if value in self.registers:
            return self.registers[value]
        _width(value.type)
        match value:
            case ir.ConstantInt():
                return self.constant(value.value)
            case ir.Zero() | ir.Poison() | ir.Undef():
                return self.constant(0)
            case ir.GlobalValue():
                if any(word.startswith("thread_local") for word in value.qualifiers):
                    raise NotSelectable("thread_local")
                return self.compute("ADDRESS", symbol(value.name))
            case ir.ConstantExpr(opcode="getelementptr", detail=ir.Type() as source_type):
                return self.address(source_type, value.operands)
            case ir.ConstantExpr() if value.opcode in _CASTS:
                return self.cast(value.opcode, value.operands[0], value.type)
        raise NotSelectable(f"constant {value}")

    def operand(self, value: ir.Value) -> VirtReg | int:
        if isinstance(value, ir.ConstantInt):
            return self.immediate(value.value, operation_width(_width(value.type)))
        return self.register(value)

    def extended(self, value: ir.Value, signed: bool) -> VirtReg:
        register = self.register(value)
        return self.sign_extend(register, _width(value.type)) if signed else register

    def binary(self, inst: ir.BinaryOp) -> VirtReg:
        width = _width(inst.type)
        size = operation_width(width)
        signed = inst.opcode in ("ashr", "sdiv", "srem") and width != size
        lhs = self.extended(inst.lhs, signed)
        if inst.opcode in _ARITHMETIC:
            result = self.compute(f"{_ARITHMETIC[inst.opcode]}{size}", lhs, self.operand(inst.rhs))
        elif inst.opcode in _SHIFTS:
            amount = ir.int_value(inst.rhs)
            count: Operand = self.fix(RCX, self.register(inst.rhs)) if amount is None else amount % size
            result = self.compute(f"{_SHIFTS[inst.opcode]}{size}", lhs, count)
        else:
            result = self.divide(inst.opcode, size, lhs, self.extended(inst.rhs, signed))
        return result if width == size or inst.opcode in _NEVER_WIDEN else self.truncate(result, width)

    def divide(self, opcode: str, size: int, dividend: VirtReg, divisor: VirtReg) -> VirtReg:
        self.fix(RAX, dividend)
        signed = opcode in ("sdiv", "srem")
        if signed:
            self.emit("CDQ" if size == 32 else "CQO", RAX, defs=(RDX,))
        else:
            self.emit("MOV", 0, defs=(RDX,))
        self.emit(f"IDIV{size}" if signed else f"DIV{size}", divisor, RAX, RDX, defs=(RAX, RDX))
        return self.compute("COPY", RAX if opcode.endswith("div") else RDX)

    def compare(self, inst: ir.Compare) -> VirtReg:
        width = _width(inst.lhs.type)
        size = operation_width(width)
        signed = inst.predicate.startswith("s") and width != size
        lhs = self.extended(inst.lhs, signed)
        self.emit(f"CMP{size}", lhs, self.extended(inst.rhs, signed) if signed else self.operand(inst.rhs))
        return self.compute(f"SET{CONDITIONS[inst.predicate]}")

    def cast(self, opcode: str, value: ir.Value, type: ir.Type) -> VirtReg:
        result = self.extended(value, opcode == "sext")
        if opcode == "sext" or _width(type) < _width(value.type):
            return self.truncate(result, _width(type))
        return self.compute("COPY", result)

    def address(self, source_type: ir.Type, operands: Sequence[ir.Value]) -> VirtReg:
        address, offset = self.register(operands[0]), 0
        container: ir.Type = ir.array_type(source_type, 0)
        for index in operands[1:]:
            if isinstance(index, ir.ConstantInt) and isinstance(container, ir.StructType):
                offset += self.layout.member_offset(container, index.value)
                container = container.fields[index.value]
                continue
            container = ir.member_type(container, 0)
            stride = self.size_of(container)
            if isinstance(index, ir.ConstantInt):
                offset += index.signed * stride
                continue
            scaled = self.extended(index, signed=True)
            if stride not in (1, 2, 4, 8):
                scaled, stride = self.compute("IMUL64", scaled, self.immediate(stride, 64)), 1
            address = self.compute("LEA", address, scaled, stride)
        return self.compute("ADD64", address, self.immediate(offset, 64)) if offset else self.compute("COPY", address)

    def size_of(self, type: ir.Type) -> int:
        try:
            return self.layout.alloc_size(type)
        except TypeError:
            raise NotSelectable(f"type {type}") from None

    def local(self, inst: ir.Alloca) -> VirtReg:
        count = ir.int_value(inst.operands[0]) if inst.operands else 1
        if count is None or inst.block is not self.source.entry:
            raise NotSelectable("dynamic alloca")
        size = max(self.size_of(inst.allocated_type) * count, 1)
        alignment = inst.align or self.layout.alignment(inst.allocated_type)
        if alignment > STACK_ALIGNMENT:
            raise NotSelectable(f"alloca aligned to more than {STACK_ALIGNMENT} bytes")
        start = align_up(self.local_bytes, alignment)
        self.local_bytes = start + size
        if self.local_bytes > MAX_LOCAL_BYTES:
            raise NotSelectable(f"allocas of more than {MAX_LOCAL_BYTES} bytes")
        return self.compute("LOCAL", start, size)

    def access_width(self, inst: ir.Load | ir.Store, type: ir.Type) -> int:
        bits = align_up(_width(type), 8)
        if inst.ordering is not None:
            raise NotSelectable(f"atomic {inst.opcode}")
        if bits not in (8, 16, 32, 64):
            raise NotSelectable(f"{inst.opcode} of {type}")
        return bits

    def receive_arguments(self) -> None:
        args = self.source.args
        _require_system_v(self.source.convention, [arg.attributes for arg in args])
        if self.source.signature.variadic:
            raise NotSelectable("variadic definition")
        for arg in args:
            self.name_after(arg.name or "arg")
            beyond = arg.index - len(ARGUMENT_REGISTERS)
            if beyond < 0:
                self.registers[arg] = self.compute("COPY", ARGUMENT_REGISTERS[arg.index])
            else:
                self.registers[arg] = self.compute("LOAD_ARG", beyond * WORD)
        for arg in args:
            self.name_after(arg.name or "arg")
            self.registers[arg] = self.truncate(self.registers[arg], _width(arg.type))
        self.describe(args)

    def call(self, inst: ir.Call) -> VirtReg | None:
        callee = inst.called_function
        if callee is not None and callee.name.startswith("llvm."):
            name = callee.intrinsic and callee.intrinsic.name
            if name == "memset":
                self.memset(*inst.args[:3])
            elif name not in _HINTS:
                raise NotSelectable(f"intrinsic @{callee.name}")
            return None
        if inst.bundles:
            raise NotSelectable(f"operand bundle {inst.bundles[0][0]}")
        if inst.tail == "musttail":
            raise NotSelectable("musttail")
        attributes = [inst.argument_attributes(index) for index in range(inst.arg_count)]
        _require_system_v(inst.convention, attributes)
        target = symbol(callee.name) if callee else self.register(inst.callee)
        values = [self.extended(arg, "signext" in own) for arg, own in zip(inst.args, attributes, strict=True)]
        for position, value in enumerate(values[len(ARGUMENT_REGISTERS) :]):
            self.emit("STORE_ARG", value, position * WORD)
        fixed = list(map(self.fix, ARGUMENT_REGISTERS, values))
        if inst.signature.variadic:  # %al counts the vector registers used
            self.emit("MOV", 0, defs=(RAX,))
            fixed.append(RAX)
        results = () if inst.type is ir.VOID else (RAX,)
        self.emit("CALL" if callee else "CALL_INDIRECT", target, *fixed, defs=results)
        return self.truncate(self.compute("COPY", RAX), _width(inst.type)) if results else None

    def memset(self, pointer: ir.Value, byte: ir.Value, length: ir.Value) -> None:
        left = ir.int_value(length)
        if left is None or left > MAX_MEMSET_BYTES:
            raise NotSelectable(f"memset of a variable length, or of more than {MAX_MEMSET_BYTES} bytes")
        start = self.register(pointer)
        pattern = self.compute("IMUL64", self.register(byte), self.constant(0x0101_0101_0101_0101))
        for size in (8, 4, 2, 1):
            while left >= size:
                left -= size
                self.emit(f"STORE{size * 8}", pattern, self.compute("ADD64", start, left))

    def phi(self, inst: ir.Phi) -> None:
        _width(inst.type)
        self.registers[inst] = self.new_register()
        self.block.append(self.phis[inst][0]).defs = [self.registers[inst]]
        if not isinstance(inst.next, ir.Phi):
            self.describe(inst.block.phis)

    def jump(self, origin: ir.Block, target: ir.Block) -> None:
        for phi in target.phis:
            machine_phi, incoming = self.phis[phi]
            machine_phi.uses += [self.register(incoming[origin]), self.block.label]
        self.emit("JMP", self.labels[target])

    def branch(
        self, origin: ir.Block, value: ir.Value, cases: Sequence[tuple[ir.Value, ir.Block]], default: ir.Block
    ) -> None:
        """A chain of comparisons, one block each."""
        edges: list[tuple[Label, ir.Block]] = []

        def edge_to(target: ir.Block) -> Label:
            if target.has_one_use and not target.phis:
                return self.labels[target]
            edges.append((self.new_label("edge"), target))
            return edges[-1][0]

        tested = self.register(value)
        for position, (constant, target) in enumerate(cases):
            if position:
                self.emit("JMP", label := self.new_label("case"))
                self.start_block(label)
            self.emit(f"CMP{operation_width(_width(value.type))}", tested, self.operand(constant))
            self.emit("JE", edge_to(target))
        self.emit("JMP", edge_to(default))
        for label, target in edges:
            self.start_block(label)
            self.jump(origin, target)
