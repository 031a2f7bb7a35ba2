"""Copying functions and modules."""

from __future__ import annotations

from collections.abc import Iterable

from irfuzz.ir.block import Block
from irfuzz.ir.calls import Call
from irfuzz.ir.constants import Constant, poison
from irfuzz.ir.control import Phi
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.lifetime import building
from irfuzz.ir.memory import Alloca
from irfuzz.ir.metadata import MDNode
from irfuzz.ir.module import Function, GlobalAlias, GlobalValue, GlobalVariable, Module
from irfuzz.ir.operations import OpaqueInstruction
from irfuzz.ir.values import Value


def reachable_symbols(roots: Iterable[GlobalValue]) -> list[GlobalValue]:
    """The roots, and every symbol that their bodies and initializers lead to."""
    seen: dict[Constant, None] = dict.fromkeys(roots)
    pending = list(seen)
    for constant in pending:
        mentioned = list(constant.operands)
        for inst in constant.instructions() if isinstance(constant, Function) else ():
            mentioned += inst.operands
            for record in inst.debug_records:
                mentioned += record.values
            if "callees" in inst.metadata:
                mentioned += [each for each in inst.metadata["callees"].operands if isinstance(each, Value)]
        for value in mentioned:
            if isinstance(value, Constant) and value._users is not None and value not in seen:
                seen[value] = None
                pending.append(value)
    return [constant for constant in pending if isinstance(constant, GlobalValue)]


@building()
def clone_module(module: Module) -> Module:
    return _clone_symbols(module, list(module.symbols.values()))


def extract(function: Function) -> Function:
    """A copy of the function in a new module that holds only what it needs."""
    needed = reachable_symbols([function])
    return _clone_symbols(function.module, needed[::-1]).function(function.name)


def _clone_symbols(module: Module, symbols: list[GlobalValue]) -> Module:
    copy = Module()
    copy.layout, copy.triple, copy.directives = module.layout, module.triple, list(module.directives)
    copy.struct_types = dict(module.struct_types)
    copy.named_metadata = {name: list(nodes) for name, nodes in module.named_metadata.items()}
    twins = [(symbol, copy.add(_clone_header(symbol))) for symbol in symbols]
    mapping: dict[Value, Value] = dict(twins)
    for symbol, twin in twins:
        twin.set_operands(tuple(_mapped(operand, mapping) for operand in symbol.operands))
        if isinstance(symbol, Function) and isinstance(twin, Function):
            mapping.update(zip(symbol.args, twin.args, strict=True))
            clone_blocks(symbol.blocks, twin, mapping)
    return copy


def _clone_header(symbol: GlobalValue) -> GlobalValue:
    twin: GlobalValue
    if isinstance(symbol, Function):
        twin = Function(symbol.name, symbol.signature, [arg.name for arg in symbol.args])
        twin.attributes, twin.return_attributes = dict(symbol.attributes), dict(symbol.return_attributes)
        twin.convention = symbol.convention
        for arg, twin_arg in zip(symbol.args, twin.args, strict=True):
            twin_arg.attributes = dict(arg.attributes)
    elif isinstance(symbol, GlobalVariable):
        twin = GlobalVariable(symbol.name, symbol.value_type, None, symbol.is_constant)
        twin.attributes = dict(symbol.attributes)
    else:
        assert isinstance(symbol, GlobalAlias)
        twin = GlobalAlias(symbol.name, symbol.value_type, poison(symbol.type), symbol.kind)
    twin.type, twin.linkage, twin.align = symbol.type, symbol.linkage, symbol.align
    twin.qualifiers, twin.trailers, twin.metadata = symbol.qualifiers, symbol.trailers, list(symbol.metadata)
    return twin


def can_duplicate(inst: Instruction) -> bool:
    """Whether a plain copy may run in its place on some paths or turns, as after unrolling or jump threading."""
    if isinstance(inst, Call):
        declares_scope = inst.callee.name == "llvm.experimental.noalias.scope.decl"  # a copy needs scopes of its own
        if declares_scope or inst.has_attribute("convergent") or inst.has_attribute("noduplicate"):
            return False
    return not isinstance(inst, Alloca | OpaqueInstruction) and inst.type.text != "token"


def clone_blocks(blocks: list[Block], into: Function, mapping: dict[Value, Value]) -> list[Block]:
    """Append copies of `blocks` to a function. `mapping` says what replaces outside values, and gains the copies.

    Edges among the blocks lead to the copies, and other edges where they did. The caller adds those to the targets'
    phis, and repairs uses outside the blocks, as with `SSAUpdater`.
    """
    twins = {block: into.add_block(block.name) for block in blocks}
    mapping.update(twins.items())
    pairs: list[tuple[Instruction, Instruction]] = []
    for block, twin_block in twins.items():
        for inst in block:
            twin = mapping[inst] = twin_block.append(inst.clone(()))
            twin.name = inst.name
            pairs.append((inst, twin))
    for inst, twin in pairs:
        twin.set_operands(tuple([mapping.get(operand) or _mapped(operand, mapping) for operand in inst.operands]))
        if isinstance(twin, Phi):
            twin.blocks = [twins.get(block, block) for block in twin.blocks]
        if "callees" in inst.metadata:
            callees = inst.metadata["callees"].operands
            twin.metadata["callees"] = MDNode([mapping.get(x, x) if isinstance(x, Value) else x for x in callees])
        for record in inst.debug_records:
            twin.debug_records += (record.with_values(tuple(_mapped(value, mapping) for value in record.values)),)
    return list(twins.values())


def _mapped(value: Value, mapping: dict[Value, Value]) -> Value:
    if value in mapping:
        return mapping[value]
    if isinstance(value, Constant) and value.mentions_global and not isinstance(value, GlobalValue):
        return value.with_operands(_mapped(operand, mapping) for operand in value.operands)
    return value
