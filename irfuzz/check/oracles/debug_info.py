"""Debug info checks, after LLVM's debugify and the rules of its HowToUpdateDebugInfo.

Each instruction gets a line of its own and each value a variable, so what a pass loses or misplaces can be told.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from irfuzz import ir
from irfuzz.check.cases import anonymous_text, difference
from irfuzz.check.faults import Fault, invalid_fault
from irfuzz.check.outcome import Kind
from irfuzz.ir.metadata import MDOperand
from irfuzz.llvm import verify_with_llvm

_NEED_NO_LOCATION = ("phi", "alloca")
# The attachments that bear on what code does. Others are hints, and some, such as loop IDs, hold locations.
_MEANINGFUL = frozenset(
    [
        "range",
        "nonnull",
        "noundef",
        "align",
        "dereferenceable",
        "dereferenceable_or_null",
        "nofpclass",
        "invariant.load",
        "fpmath",
        "nontemporal",
        "tbaa",
        "alias.scope",
        "noalias",
    ]
)


class _Origin(NamedTuple):
    inst: ir.Instruction
    block: ir.Block
    description: str
    stands_for_edges: bool  # what serves a phi or a terminator belongs in a neighbouring block


@dataclass
class Marks:
    """Where each line and variable that `debugify` made comes from."""

    lines: dict[str, _Origin] = field(default_factory=dict)
    variables: dict[ir.MDNode, _Origin] = field(default_factory=dict)


def _node(kind: str, distinct: bool = False, **fields: MDOperand) -> ir.MDNode:
    return ir.MDNode(kind=kind, fields=fields, distinct=distinct)


def debugify(*functions: ir.Function) -> Marks:
    """Give functions of one module synthetic debug info, in place of any that the module has."""
    module = functions[0].module
    marks = Marks()
    strip(module)
    file = _node("DIFile", filename=ir.MDString("debugify.ll"), directory=ir.MDString("/"))
    unit = _node("DICompileUnit", True, language="DW_LANG_C", file=file, isOptimized="true", emissionKind="FullDebug")
    signature = _node("DISubroutineType", types=ir.MDNode())
    # A type of no size fits every value.
    any_type, expression = _node("DIBasicType", name=ir.MDString("any")), _node("DIExpression")
    version = ir.MDNode([ir.const_int(ir.I32, 2), ir.MDString("Debug Info Version"), ir.const_int(ir.I32, 3)])
    flags = module.named_metadata.get("llvm.module.flags", [])
    module.named_metadata |= {"llvm.dbg.cu": [unit], "llvm.module.flags": [*flags, version]}
    for function in functions:
        scope = _node(
            "DISubprogram", True, name=ir.MDString(function.name), scope=None, file=file, line="1", type=signature,
            spFlags="DISPFlagDefinition | DISPFlagOptimized", unit=unit,
        )  # fmt: skip
        function.metadata.append(("dbg", scope))
        for block in function.blocks:
            body = block.first_insertion_point
            for inst in block:
                line = str(len(marks.lines) + 1)
                origin = _Origin(inst, block, inst.describe(), inst.is_terminator or inst.opcode == "phi")
                marks.lines[line] = origin
                location = inst.location = _node("DILocation", line=line, column="1", scope=scope)
                if inst.next and inst.type is not ir.VOID and inst.type.text != "token" and not _must_be_last(inst):
                    variable = _node("DILocalVariable", name=ir.MDString(line), scope=scope, file=file, type=any_type)
                    marks.variables[variable] = origin
                    anchor = body if inst.opcode == "phi" else inst.next
                    anchor.debug_records += (ir.DebugRecord("value", (inst,), (variable, expression), location),)
    return marks


def _must_be_last(inst: ir.Instruction) -> bool:
    return isinstance(inst, ir.Call) and inst.tail == "musttail"


def strip(module: ir.Module) -> None:
    module.named_metadata.pop("llvm.dbg.cu", None)
    flags = module.named_metadata.pop("llvm.module.flags", [])
    if kept := [flag for flag in flags if ir.MDString("Debug Info Version") not in flag.operands]:
        module.named_metadata["llvm.module.flags"] = kept
    for symbol in module.symbols.values():
        symbol.metadata = [(kind, node) for kind, node in symbol.metadata if kind != "dbg"]
    for function in module.definitions:
        for inst in function.instructions():
            for record in inst.debug_records:
                record.set_values(())
            inst.location, inst.debug_records = None, ()
            inst.metadata.pop("DIAssignID", None)


def only_with_debug_info(fault: Fault) -> Fault:
    summary, site = f"only with debug info: {fault.summary}", f"only with debug info: {fault.site}"
    return Fault(Kind.DEBUG_INFO, summary, site, fault.detail, fault.stacks)


def _keep_only_code(module: ir.Module) -> None:
    strip(module)
    module.named_metadata = {}
    for symbol in module.symbols.values():
        symbol.metadata = []
    for inst in (inst for function in module.definitions for inst in function.instructions()):
        for kind in inst.metadata.keys() - _MEANINGFUL:
            del inst.metadata[kind]


def same_code(plain: ir.Module, debugified: ir.Module) -> Fault | None:
    """Compare two outputs of a pass, stripping both."""
    _keep_only_code(plain)
    _keep_only_code(debugified)
    without, stripped = anonymous_text(plain), anonymous_text(debugified)
    if without == stripped:
        return None
    summary = "the code differs with and without debug info"
    return Fault(Kind.DEBUG_INFO, summary, summary, difference(without, stripped, "without", "with debug info"))


def check(function: ir.Function, text: str, marks: Marks, strict: bool) -> Fault | None:
    """The first broken rule; `text` is the module's. Without `strict`, only debug info that dangles breaks one."""
    broken = next(_dangling(function), None)
    if strict and not broken:
        if complaint := verify_with_llvm(text):
            return only_with_debug_info(invalid_fault(complaint))
        broken = next(_bad_locations(function, marks), None) or next(_lost_variables(function, marks), None)
    return broken and Fault(Kind.DEBUG_INFO, broken[1], broken[0], f"{broken[1]}, once each instruction has a line.")


def _dangling(function: ir.Function) -> Iterator[tuple[str, str]]:
    for inst in function.instructions():
        for value in [value for record in inst.debug_records for value in record.values]:
            if ir.is_erased(value) or (
                isinstance(value, ir.Instruction) and (value.parent is None or value.parent.parent is not function)
            ):
                yield "dangling debug value", f"a debug record before {inst.describe()} names a value that is gone"


def _bad_locations(function: ir.Function, marks: Marks) -> Iterator[tuple[str, str]]:
    homes = {origin.inst: origin.block for origin in marks.lines.values()}
    old_blocks, dominators = set(homes.values()), ir.DominatorTree(function)
    for inst in function.instructions():
        if inst.opcode in _NEED_NO_LOCATION:
            continue
        block = inst.block
        if inst.location is None:
            if homes.get(inst, block) is block:  # one that moves to another block may drop its location
                yield f"lost location: {inst.opcode}", f"{inst.describe()} has no location"
            continue
        origin = marks.lines.get(str(inst.location.fields.get("line")))
        if origin is None or origin.stands_for_edges or ir.is_erased(origin.block) or block not in old_blocks:
            continue
        may_run_without_it = not dominators.dominates(origin.block, block) and block.successors != [origin.block]
        if dominators.is_reachable(block) and may_run_without_it:
            yield (
                f"wrongly kept location: {inst.opcode}",
                f"{inst.describe()} in {block.describe()} has the line of {origin.description} from "
                f"{origin.block.describe()}, which need not have run",
            )


def _lost_variables(function: ir.Function, marks: Marks) -> Iterator[tuple[str, str]]:
    records = [record for inst in function.instructions() for record in inst.debug_records]
    described = {record.nodes[0] for record in records}
    known = {record.nodes[0] for record in records if not any(isinstance(v, ir.Poison) for v in record.values)}
    for variable, origin in marks.variables.items():
        if not ir.is_erased(origin.block) and variable not in described:
            yield "lost variable", f"the debug record for {origin.description} is gone, though its block is not"
        elif not ir.is_erased(origin.inst) and origin.inst.parent is origin.block and variable not in known:
            yield "lost value", f"the variable for {origin.description} is unknown, though its value is still there"
