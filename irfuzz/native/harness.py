"""Making a function safe and ready to run natively.

Every symbol is renamed and every outside function gets a body that replays the interpreter's, so checked IR reaches
nothing in this process but the math and memory routines that the back end itself calls.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import cast

from irfuzz import ir
from irfuzz.interpret.calls.models import model_of
from irfuzz.interpret.inputs.survey import alignment_of
from irfuzz.native.jit import host_layout
from irfuzz.native.rows import CALL_COUNT, Cursor, NotNative, RowLayout, callee_number

ASSEMBLED = "irfuzz.asm."  # symbols that a `module asm` of irfuzz's own defines or reads
_ABI_ATTRIBUTES = ("zeroext", "signext", "inreg", "sret", "byval")
_MOVES = ("load", "store", "bitcast", "fneg", "select", "phi", "ret")
_NACL = "nacl.atomic."
_NACL_OPERATIONS = ("add", "sub", "or", "and", "xor", "xchg")  # numbered from 1


class Harness:
    """A module whose function `entry` runs the given one on a row.

    `addresses` places the globals that are inputs. `assembly` holds the `module asm` lines to trust.
    """

    def __init__(
        self, function: ir.Function, prefix: str, addresses: Mapping[str, int], most_calls: int, assembly: Sequence[str]
    ) -> None:
        function = ir.extract(function)
        self.module = module = function.module
        self.entry = f"{prefix}entry"
        if function.signature.variadic:
            raise NotNative("a variadic function")
        for variable in module.variables:
            if variable.name in addresses:
                address = ir.const_expr("inttoptr", ir.PTR, [ir.const_int(ir.I64, addresses[variable.name])])
                variable.replace_all_uses_with(address)
                variable.erase()
        _make_portable(module)
        ours = [s for s in module.symbols.values() if not (assembly and s.name.startswith(ASSEMBLED)) and _is_named(s)]
        declared = [symbol for symbol in ours if isinstance(symbol, ir.Function) and symbol.is_declaration]
        self.outside = {callee.name: callee.signature for callee in declared if not callee.name.startswith(_NACL)}
        self.row = RowLayout(function.signature, list(self.outside.values()), most_calls)
        self._current_row = ir.GlobalVariable(f"{prefix}row", ir.PTR, ir.zero(ir.PTR))
        for callee in declared:
            _keep_abi_attributes(callee)
            (_define_atomic if callee.name.startswith(_NACL) else self._define_replay)(callee)
        for symbol in ours:
            symbol.name = f"{prefix}.{symbol.name}"
        module.symbols = {symbol.name: symbol for symbol in module.symbols.values()}
        module.directives, module.named_metadata, module.triple = list(assembly), {}, ""
        self._define_entry(function)
        module.add(self._current_row)
        module.layout = host_layout()

    def _define_entry(self, function: ir.Function) -> None:
        module = self.module
        entry = module.add(ir.Function(self.entry, ir.function_type(ir.VOID, [ir.PTR])))
        builder, row = ir.Builder(entry.add_block()), entry.args[0]
        builder.store(row, self._current_row, 8)
        for variable in module.variables:
            if not variable.is_constant:  # each input finds it as the program would at its start
                fresh = ir.GlobalVariable(
                    f"{self.entry}{variable.name}", variable.value_type, variable.initializer, True
                )
                size = ir.const_int(ir.I64, module.layout.alloc_size(variable.value_type))
                builder.call(module.declare_intrinsic("memcpy", ir.I64), variable, module.add(fresh), size, ir.FALSE)
        cursor = Cursor(builder, row, self.row.arguments)
        call = builder.call(function, *[cursor.load(arg.type) for arg in function.args])
        call.param_attributes = [_abi(arg.attributes) for arg in function.args]
        call.return_attributes = _abi(function.return_attributes)
        cursor.store(call)
        builder.ret()

    def _define_replay(self, callee: ir.Function) -> None:
        """Record the call, and return what the next record holds."""
        builder, layout = ir.Builder(callee.add_block()), self.row
        row = builder.load(ir.PTR, self._current_row, 8)
        made = Cursor(builder, row, CALL_COUNT).load(ir.I64)
        Cursor(builder, row, CALL_COUNT).store(builder.add(made, 1))
        number = builder.select(builder.compare("ult", made, layout.most_calls), made, layout.most_calls)
        cursor = Cursor(builder, builder.gep(ir.I64, row, [builder.mul(number, layout.call_size)]), layout.calls)
        for value in (ir.const_int(ir.I64, callee_number(callee.name)), *callee.args):
            cursor.store(value)
        builder.ret(None if callee.return_type is ir.VOID else cursor.load(callee.return_type))


def require_replayable(function: ir.Function) -> None:
    """Every outside function that it calls must be one whose calls the interpreter records."""
    bodies = [symbol for symbol in ir.reachable_symbols([function]) if isinstance(symbol, ir.Function)]
    for inst in (inst for body in bodies for inst in body.instructions() if inst.opcode not in _MOVES):
        if any(value.type.scalar is ir.BFLOAT for value in (inst, *inst.operands)):
            raise NotNative("arithmetic on bfloat, whose runtime functions the host may lack")
    for call in (inst for body in bodies for inst in body.instructions() if isinstance(inst, ir.Call)):
        callee = call.called_function
        if callee is None or not callee.is_declaration or callee.intrinsic or callee.name.startswith(_NACL):
            continue
        if model_of(call):
            raise NotNative(f"a call of {callee.describe()}, which only the interpreter models")
        attributes = [*call.param_attributes, *(arg.attributes for arg in callee.args)]
        if callee.signature.variadic or any("byval" in each for each in attributes):
            raise NotNative("an outside function with variadic or byval arguments")


def join(harnesses: Sequence[Harness]) -> str:
    """One module. The harnesses must have different prefixes and the same named types."""
    module = ir.Module()
    module.layout, module.struct_types = host_layout(), harnesses[0].module.struct_types
    for harness in harnesses:
        module.symbols |= harness.module.symbols
        module.directives += harness.module.directives
    return str(module)


def _is_named(symbol: ir.GlobalValue) -> bool:
    return not (isinstance(symbol, ir.Function) and symbol.intrinsic and symbol.is_declaration)


def _abi(attributes: ir.Attributes) -> ir.Attributes:
    return {name: argument for name, argument in attributes.items() if name in (*_ABI_ATTRIBUTES, "align")}


def _keep_abi_attributes(callee: ir.Function) -> None:
    callee.attributes, callee.return_attributes = {}, _abi(callee.return_attributes)
    for arg in callee.args:
        arg.attributes = _abi(arg.attributes)


def _define_atomic(callee: ir.Function) -> None:
    """Native Client's atomics as plain accesses, which one thread cannot tell from them."""
    operation, args = callee.name.removeprefix(_NACL).partition(".")[0], callee.args
    builder = ir.Builder(callee.add_block())
    match operation, args:
        case "load", [pointer, _]:
            builder.ret(builder.load(callee.return_type, pointer, 1))
        case "store", [value, pointer, _]:
            builder.store(value, pointer, 1)
            builder.ret()
        case "rmw", [which, pointer, value, _]:
            old, new = builder.load(value.type, pointer, 1), cast(ir.Value, value)
            for number, opcode in enumerate(_NACL_OPERATIONS[:-1], 1):
                new = builder.select(builder.compare("eq", which, number), builder.binary(opcode, old, value), new)
            builder.store(new, pointer, 1)
            builder.ret(old)
        case "cmpxchg", [pointer, expected, desired, _, _]:
            old = builder.load(expected.type, pointer, 1)
            builder.store(builder.select(builder.compare("eq", old, expected), desired, old), pointer, 1)
            builder.ret(old)
        case "fence", [_]:
            builder.ret()
        case _:
            raise NotNative(f"a call of {callee.describe()}")


def _make_portable(module: ir.Module) -> None:
    """Drop what ties the code to another machine or names a symbol, and refuse what would mean something else here."""
    layout = module.layout
    if layout.big_endian or layout.width(ir.PTR) != 64 or layout.index_width(ir.PTR) != 64:
        raise NotNative("a data layout unlike this machine's")
    for symbol in module.symbols.values():
        symbol.linkage, symbol.qualifiers, symbol.trailers, symbol.metadata = "", (), (), []
        symbol.align = alignment_of(symbol) if _is_named(symbol) else None
        _check_operands(symbol)
        if isinstance(symbol, ir.Function):
            if symbol.name.startswith("llvm.") and not symbol.intrinsic:
                raise NotNative(f"a call of {symbol.describe()}")
            symbol.attributes = _harmless(symbol.attributes)
            for arg in symbol.args:
                _check_layout(arg.attributes.get("byval"), layout)
            for inst in symbol.instructions():
                _make_instruction_portable(inst, layout)
        elif isinstance(symbol, ir.GlobalVariable) and symbol.initializer is not None:
            _check_layout(symbol.value_type, layout)
        else:
            raise NotNative("an alias, or a global of another module")


def _make_instruction_portable(inst: ir.Instruction, layout: ir.DataLayout) -> None:
    _check_operands(inst)
    inst.location, inst.debug_records = None, ()
    if isinstance(inst, ir.Call):
        inst.attributes = _harmless(inst.attributes)
    elif isinstance(inst, ir.Alloca):
        _check_layout(inst.allocated_type, layout)
        inst.align = inst.align or layout.alignment(inst.allocated_type)
    elif isinstance(inst, ir.GetElementPtr):
        _check_layout(inst.source_type, layout)
    elif isinstance(inst, ir.Load | ir.Store):
        accessed = inst.type if isinstance(inst, ir.Load) else inst.value.type
        _check_layout(accessed, layout)
        inst.align = inst.align or layout.alignment(accessed)
    elif isinstance(inst, ir.OpaqueInstruction):
        raise NotNative(inst.opcode)


def _harmless(attributes: ir.Attributes) -> ir.Attributes:
    """Others ask for another CPU, make the back end call a function of their choice, or let it drop a replayed call."""
    return {name: argument for name, argument in attributes.items() if name in ("nounwind", "optsize", "minsize")}


def _check_operands(user: ir.User) -> None:
    for operand in user.operands:
        if isinstance(operand, ir.OpaqueConstant):
            raise NotNative("inline assembly or a block address")
        if isinstance(operand, ir.ConstantAggregate | ir.ConstantExpr):
            _check_operands(operand)


@lru_cache(1 << 12)  # a struct may hold another many times over
def _check_layout(type: object, layout: ir.DataLayout) -> None:
    """A module with no data layout aligns i64 to four bytes, and this machine to eight."""
    if isinstance(type, ir.Type) and layout.alloc_size(type) != host_layout().alloc_size(type):
        raise NotNative("a type that this machine lays out otherwise")
    if isinstance(type, ir.ArrayType):
        _check_layout(type.element, layout)
    elif isinstance(type, ir.StructType):
        if layout.field_offsets(type) != host_layout().field_offsets(type):
            raise NotNative("a type that this machine lays out otherwise")
        for field in type.fields:
            _check_layout(field, layout)
