"""Infer attributes of a function, its result and its arguments from its body."""

from __future__ import annotations

import irfuzz
from irfuzz import ir
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.analysis.promises import POISON_PROMISES

NONE, READS, WRITES = ir.Effect.NONE, ir.Effect.READS, ir.Effect.WRITES
BOTH = READS | WRITES
ACCESS_WORDS = {NONE: "none", READS: "read", WRITES: "write", BOTH: "readwrite"}
OLDER_MEMORY = {"readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly"}
OLDER_MEMORY |= {"inaccessiblemem_or_argmemonly"}
CLASH_WITH_READONLY = {"readnone", "writeonly", "writable", "initializes", "inalloca", "preallocated"}
DEPTH = 4


@irfuzz.function_pass
def function_attrs(fn: ir.Function) -> None:
    if fn.linkage not in ("", "internal", "private") or "naked" in fn.attributes:
        return
    fn.erase_unreachable_blocks()
    insts = list(fn.instructions())
    if any(isinstance(inst, ir.OpaqueInstruction) for inst in insts):
        return
    infer_memory(fn, insts)
    if not any(map(unwinds_to_caller, insts)):
        fn.attributes["nounwind"] = ""
    if not has_cycle(fn) and all(map(comes_back, insts)):
        fn.attributes["willreturn"] = ""
    if results := [inst.value for inst in insts if isinstance(inst, ir.Return) and inst.value]:
        infer_result(fn, results)
    for arg in fn.args:
        if arg.type is ir.PTR and CLASH_WITH_READONLY.isdisjoint(arg.attributes) and is_only_read(arg):
            arg.attributes["readonly"] = ""


def infer_memory(fn: ir.Function, insts: list[ir.Instruction]) -> None:
    if "memory" in fn.attributes or fn.attributes.keys() & OLDER_MEMORY:
        return
    if any("writable" in arg.attributes for arg in fn.args):
        return
    arguments = other = NONE
    for inst in insts:
        effect, base = memory_effect(inst), None
        if isinstance(inst, ir.Load | ir.Store) and inst.is_unordered:
            base = inst.pointer
            while isinstance(base, ir.GetElementPtr):
                base = base.pointer
        if not isinstance(base, ir.Alloca | ir.GlobalVariable):
            arguments |= effect
        if not isinstance(base, ir.Alloca | ir.Argument):
            other |= effect
    if arguments is other and other is not BOTH:
        fn.attributes["memory"] = ACCESS_WORDS[other]
    elif arguments is not other:
        fn.attributes["memory"] = f"{ACCESS_WORDS[other]}, argmem: {ACCESS_WORDS[arguments]}"


def memory_effect(inst: ir.Instruction) -> ir.Effect:
    if isinstance(inst, ir.Call):
        callee = inst.called_function
        passed = [*inst.param_attributes, *(arg.attributes for arg in (callee.args if callee else ()))]
        if inst.bundles or (inst.intrinsic and inst.effects) or any("byval" in each for each in passed):
            return BOTH
    return inst.effects & BOTH


def unwinds_to_caller(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Invoke):
        pad = next(each for each in inst.unwind if not isinstance(each, ir.Phi))
        return inst.may_unwind and ir.null(ir.PTR) not in pad.operands
    return isinstance(inst, ir.Resume) or (isinstance(inst, ir.Call) and inst.may_unwind)


def has_cycle(fn: ir.Function) -> bool:
    position = {block: index for index, block in enumerate(ir.reverse_postorder(fn))}
    edges = [(source, target) for source in position for target in source.successors]
    return any(position[target] <= position[source] for source, target in edges)


def comes_back(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Call) and inst.intrinsic and inst.intrinsic.name.startswith("mem"):
        return inst.args[-1] is ir.FALSE  # not volatile
    return ir.Effect.DIVERGES not in inst.effects and not (isinstance(inst, ir.MemoryAccess) and inst.volatile)


def infer_result(fn: ir.Function, results: list[ir.Value]) -> None:
    attributes = fn.return_attributes
    if POISON_PROMISES.isdisjoint(attributes) and all(map(is_well_defined, results)):
        attributes["noundef"] = ""
    if fn.return_type is ir.PTR and "null_pointer_is_valid" not in fn.attributes and all(map(is_non_null, results)):
        attributes["nonnull"] = ""


def is_non_null(value: ir.Value, depth: int = DEPTH) -> bool:
    """Unless it is poison."""
    match value:
        case ir.Argument():
            return "nonnull" in value.attributes
        case ir.GlobalVariable() | ir.Function():
            return value.linkage != "extern_weak"
        case ir.GetElementPtr(pointer) if depth:
            return "inbounds" in value.flags and is_non_null(pointer, depth - 1)
        case ir.Select(_, if_true, if_false) if depth:
            return is_non_null(if_true, depth - 1) and is_non_null(if_false, depth - 1)
        case ir.Phi() if depth:
            return all(is_non_null(each, depth - 1) for each in value.operands)
    return False


def is_only_read(arg: ir.Argument) -> bool:
    pointers: list[ir.Value] = [arg]
    for pointer in pointers:
        for user in pointer.users:
            if isinstance(user, ir.GetElementPtr | ir.Select | ir.Phi):
                pointers += [] if user in pointers else [user]
            elif may_lead_to_write(user, pointer):
                return False
    return True


def may_lead_to_write(user: ir.Instruction, pointer: ir.Value) -> bool:
    match user:
        case ir.Load():
            return not user.is_unordered
        case ir.Store():
            return pointer in user.operands
    return not isinstance(user, ir.Compare | ir.Return)
