"""The text of each instruction, after its `%name = `."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from irfuzz.ir import calls, control, memory, operations
from irfuzz.ir.attributes import ATTRIBUTES
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.layout import data_layout
from irfuzz.ir.module import Function
from irfuzz.ir.opcodes import OPCODES
from irfuzz.ir.printer.attributes import spell_attributes, spell_flags
from irfuzz.ir.printer.operands import Operands
from irfuzz.ir.spelling import quote
from irfuzz.ir.types import VOID, ArrayType, PointerType, Type, VectorType
from irfuzz.ir.values import Attributes, Value


def instruction_text(text: Operands, inst: Instruction) -> str:
    head = inst.opcode + spell_flags(inst.opcode, inst.flags, text.release) if inst.flags else inst.opcode
    try:
        line = _SYNTAX[inst.opcode](text, inst, head)
    except (ValueError, IndexError, TypeError):  # broken IR must print too, for the report that says it is broken
        line = _plain(text, inst, head)
    if inst.metadata:
        line += text.attachments(sorted(inst.metadata.items(), key=lambda item: item[0] != "dbg"))
    return line if inst.type is VOID else f"{text[inst]} = {line}"


def function_attributes(text: Operands, attributes: Attributes) -> str:
    """They are written in place, except the long lists that compilers emit, which go in a group."""
    spelled = spell_attributes(attributes, text.release)
    if text.attribute_groups is None or attributes.keys() <= ATTRIBUTES.keys():
        return spelled
    if "alignstack" in attributes:
        spelled = spelled.replace(f"alignstack({attributes['alignstack']})", f"alignstack={attributes['alignstack']}")
    return f" #{text.attribute_groups.setdefault(spelled, len(text.attribute_groups))}"


def needs_size_argument(callee: Value, release: int) -> bool:
    """Before LLVM 22, the lifetime intrinsics take a size first."""
    return release < 22 and isinstance(callee, Function) and callee.is_lifetime_marker and len(callee.args) == 1


def address_space(type: Type) -> str:
    return f" addrspace({type.address_space})" if isinstance(type, PointerType) and type.address_space else ""


def code_address_space(text: Operands, type: Type) -> str:
    """Left out, it would be the layout's program address space."""
    is_elsewhere = text.module is not None and text.module.layout.address_spaces["P"] != 0
    return address_space(type) or " addrspace(0)" * is_elsewhere


def _plain(text: Operands, inst: Instruction, head: str) -> str:
    return f"{head} {text.typed(inst.operands)}" if inst.operands else head


def _binary(text: Operands, inst: Instruction, head: str) -> str:
    lhs, rhs = inst.operands
    return f"{head} {lhs.type.text} {text[lhs]}, {text[rhs]}"


def _compare(text: Operands, inst: operations.Compare, head: str) -> str:
    return _binary(text, inst, f"{head} {inst.predicate}")


def _cast(text: Operands, inst: Instruction, head: str) -> str:
    (value,) = inst.operands
    return f"{head} {value.type.text} {text[value]} to {inst.type.text}"


def _ret(text: Operands, inst: Instruction, head: str) -> str:
    if not inst.operands:
        return "ret void"
    (value,) = inst.operands
    return f"ret {value.type.text} {text[value]}"


def _phi(text: Operands, inst: control.Phi, head: str) -> str:
    entries = [f"[ {text[value]}, {text[block]} ]" for value, block in zip(inst.operands, inst.blocks, strict=True)]
    return f"{head} {inst.type.text} {', '.join(entries)}"


def _shuffle(text: Operands, inst: operations.ShuffleVector, head: str) -> str:
    hole, distinct = "poison" if text.release >= 17 else "undef", set(inst.mask)
    if distinct in ({0}, {None}):
        mask = "zeroinitializer" if 0 in distinct else hole
    else:
        mask = f"<{', '.join([f'i32 {hole if lane is None else lane}' for lane in inst.mask])}>"
    scale = "vscale x " if isinstance(inst.type, VectorType) and inst.type.scalable else ""
    return f"{head} {text.typed(inst.operands)}, <{scale}{len(inst.mask)} x i32> {mask}"


def _member(text: Operands, inst: operations.ExtractValue | operations.InsertValue, head: str) -> str:
    return f"{head} {text.typed(inst.operands)}, {', '.join(map(str, inst.indices))}"


def _switch(text: Operands, inst: Instruction, head: str) -> str:
    pairs = zip(inst.operands[2::2], inst.operands[3::2], strict=True)
    cases = "".join([f"    {text.typed(pair)}\n" for pair in pairs])
    return f"switch {text.typed(inst.operands[:2])} [\n{cases}  ]"


def _alignment(text: Operands, type: Type, kind: str = "alignment") -> int:
    layout = text.module.layout if text.module else data_layout("")
    found: int = getattr(layout, kind)(type)
    return found


def _alloca(text: Operands, inst: memory.Alloca, head: str) -> str:
    count = f", {text.typed(inst.operands)}" if inst.operands else ""
    align = inst.align or _alignment(text, inst.allocated_type)
    space = address_space(inst.type)
    return f"{head} {inst.allocated_type.text}{count}, align {align}{space and ','}{space}"


def _gep(text: Operands, inst: memory.GetElementPtr, head: str) -> str:
    return f"{head} {inst.source_type.text}, {text.typed(inst.operands)}"


def _ordering(inst: memory.MemoryAccess) -> str:
    scope = "" if inst.sync_scope is None else f" syncscope({quote(inst.sync_scope)})"
    return f"{scope} {inst.ordering}"


def _load_or_store(text: Operands, inst: memory.MemoryAccess, head: str) -> str:
    moved, operands = inst.operands[0].type, text.typed(inst.operands)
    if head == "load":
        moved, operands = inst.type, f"{inst.type.text}, {operands}"
    if inst.ordering:
        head, operands = head + " atomic", operands + _ordering(inst)
    return f"{head}{' volatile' if inst.volatile else ''} {operands}, align {inst.align or _alignment(text, moved)}"


def _read_modify_write(text: Operands, inst: memory.AtomicRMW | memory.CmpXchg, head: str) -> str:
    volatile, operands = " volatile" * inst.volatile, text.typed(inst.operands) + _ordering(inst)
    align = inst.align or _alignment(text, inst.value.type, "store_size")
    if isinstance(inst, memory.AtomicRMW):
        return f"{head}{volatile} {inst.operation} {operands}, align {align}"
    return f"{head}{' weak' * inst.weak}{volatile} {operands} {inst.failure_ordering}, align {align}"


def _call(text: Operands, inst: calls.Call, head: str) -> str:
    release, callee, signature = text.release, inst.operands[-1], inst.signature
    args = [
        f"{arg.type.text}{spell_attributes(attributes, release) if attributes else ''} {text[arg]}"
        for arg, attributes in zip(inst.operands[: inst.arg_count], inst.param_attributes, strict=True)
    ]
    if release < 22 and needs_size_argument(callee, release):
        args.insert(0, "i64 -1")
    if inst.tail:
        head = f"{inst.tail} {head}"
        if inst.tail == "musttail" and inst.parent is not None and inst.function.signature.variadic:
            args.append("...")
    if inst.convention:
        head += " " + inst.convention
    if inst.return_attributes:
        head += spell_attributes(inst.return_attributes, release)
    type = signature if signature.variadic else signature.result
    line = f"{head}{code_address_space(text, callee.type)} {type.text} {text[callee]}({', '.join(args)})"
    if inst.attributes:
        line += function_attributes(text, inst.attributes)
    if inst.bundles:
        line += f" [ {', '.join(f'{quote(tag)}({text.typed(values)})' for tag, values in inst.bundle_operands)} ]"
    if isinstance(inst, calls.Invoke):
        line += f"\n          to label {text[inst.normal]} unwind label {text[inst.unwind]}"
    return line


def _landing_pad(text: Operands, inst: control.LandingPad, head: str) -> str:
    clauses = [f"{'filter' if isinstance(c.type, ArrayType) else 'catch'} {text.typed([c])}" for c in inst.operands]
    return "\n          ".join([f"{head} {inst.type.text}", *["cleanup"] * inst.cleanup, *clauses])


_BY_SHAPE: dict[str, Callable[[Operands, Any, str], str]] = {
    "binary": _binary,
    "compare": _compare,
    "cast": _cast,
    "ret": _ret,
    "phi": _phi,
    "shufflevector": _shuffle,
    "extractvalue": _member,
    "insertvalue": _member,
    "switch": _switch,
    "alloca": _alloca,
    "getelementptr": _gep,
    "load": _load_or_store,
    "store": _load_or_store,
    "atomicrmw": _read_modify_write,
    "cmpxchg": _read_modify_write,
    "fence": lambda text, inst, head: head + _ordering(inst),
    "call": _call,
    "landingpad": _landing_pad,
    "opaque": lambda text, inst, head: f"{head} {text.interleave(inst.pieces, inst.operands)}",
}
_SYNTAX = {name: _BY_SHAPE.get(opcode.shape, _plain) for name, opcode in OPCODES.items()}
