"""IR as text, laid out as `opt -S` lays it out, in the syntax of any LLVM release from 14 on."""

from __future__ import annotations

from irfuzz.ir.block import Block
from irfuzz.ir.constants import Constant
from irfuzz.ir.debug import DEBUG_INTRINSIC_ARITY
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.lifetime import is_erased
from irfuzz.ir.module import Argument, Function, GlobalAlias, GlobalVariable, Module
from irfuzz.ir.opcodes import LATEST_RELEASE
from irfuzz.ir.printer.attributes import spell_attributes
from irfuzz.ir.printer.instructions import (
    address_space,
    code_address_space,
    function_attributes,
    instruction_text,
    needs_size_argument,
)
from irfuzz.ir.printer.operands import Operands
from irfuzz.ir.spelling import quote
from irfuzz.ir.types import struct_body_text
from irfuzz.ir.values import Value


def to_text(subject: Module | Value, release: int = LATEST_RELEASE) -> str:
    """A whole module; a symbol's definition; a block; an instruction's line; or any other value with its type."""
    if isinstance(subject, Module):
        return _module(Operands(release, subject), subject)
    if isinstance(subject, Function):
        return _function(Operands(release, subject.parent), subject)
    if isinstance(subject, GlobalVariable | GlobalAlias):
        return _variable(Operands(release, subject.parent), subject)
    function = _function_around(subject)
    text = Operands(release, function.parent if function else None)
    if function is not None and not _is_named_throughout(subject):
        text.name_locals(function)
    if isinstance(subject, Block):
        return "\n".join([text[subject][1:] + ":", *_block_lines(text, subject)])
    return instruction_text(text, subject) if isinstance(subject, Instruction) else text.typed([subject])


def local_names(function: Function) -> dict[Value, str]:
    """What `to_text` calls each argument, block and instruction, sigil included."""
    text = Operands(LATEST_RELEASE, function.parent)
    text.name_locals(function)
    return dict(text)


def instruction_texts(function: Function) -> dict[Instruction, str]:
    """The text of every instruction. Calling `str` on each would number the function's values each time."""
    text = Operands(LATEST_RELEASE, function.parent)
    text.name_locals(function)
    return {inst: instruction_text(text, inst) for inst in function.instructions()}


def _function_around(value: Value) -> Function | None:
    holder = value.parent if isinstance(value, Instruction) else value
    return holder.parent if isinstance(holder, Block | Argument) else None


def _is_named_throughout(value: Value) -> bool:
    if not isinstance(value, Instruction):
        return bool(value.name) and not isinstance(value, Block)
    mentioned = (*value.operands, *getattr(value, "blocks", ()))
    is_named = bool(value.name) or value.type.text == "void"
    return is_named and all(is_erased(other) or isinstance(other, Constant) or other.name for other in mentioned)


def _module(text: Operands, module: Module) -> str:
    text.attribute_groups = {}
    header = [line for line in module.directives if line.startswith("source_filename")]
    if module.layout.text:
        header.append(f"target datalayout = {quote(module.layout.text)}")
    if module.triple:
        header.append(f"target triple = {quote(module.triple)}")
    symbols = module.symbols.values()
    sections = [
        header,
        [
            f"{struct.text} = type {'opaque' if struct.opaque else struct_body_text(struct.fields, struct.packed)}"
            for struct in module.struct_types.values()
        ],
        [line for line in module.directives if not line.startswith("source_filename")],
        [_variable(text, symbol) for symbol in symbols if isinstance(symbol, GlobalVariable | GlobalAlias)],
        *([_function(text, symbol)[:-1]] for symbol in symbols if isinstance(symbol, Function)),
        [
            f"declare void @llvm.dbg.{kind}({', '.join(['metadata'] * DEBUG_INTRINSIC_ARITY[kind])})"
            for kind in sorted(text.debug_kinds)
        ],
        [f"attributes #{number} = {{{spelled} }}" for spelled, number in text.attribute_groups.items()],
        [f"!{name} = !{{{', '.join(map(text.metadata, nodes))}}}" for name, nodes in module.named_metadata.items()],
        list(text.node_definitions()),
    ]
    return "\n".join(["\n".join(lines) + "\n" for lines in sections if lines])


def _variable(text: Operands, symbol: GlobalVariable | GlobalAlias) -> str:
    linkage = symbol.linkage or ("" if symbol.operands else "external")
    early = [word for word in (linkage, *symbol.qualifiers) if word and word != "externally_initialized"]
    line = " ".join([text[symbol], "=", *early])
    if isinstance(symbol, GlobalAlias):
        line += f" {symbol.kind} {symbol.value_type.text}, {text.typed(symbol.operands)}"
    else:
        line += address_space(symbol.type) + " externally_initialized" * ("externally_initialized" in symbol.qualifiers)
        line += f" {'constant' if symbol.is_constant else 'global'} {symbol.value_type.text}"
        line += f" {text[symbol.operands[0]]}" if symbol.operands else ""
    line += "".join(f", {clause}" for clause in symbol.trailers)
    line += f", align {symbol.align}" if symbol.align else ""
    line += text.attachments(symbol.metadata)
    return line + spell_attributes(symbol.attributes, text.release) if isinstance(symbol, GlobalVariable) else line


def _function(text: Operands, function: Function) -> str:
    blocks = function._blocks
    if not blocks:
        return f"declare{text.attachments(function.metadata, ' ')}{_header(text, function)}\n"
    text.name_locals(function)
    attached = text.attachments(function.metadata, " ") if function.metadata else ""
    lines = [f"define{_header(text, function)}{attached} {{"]
    if blocks[0].name:
        lines.append(text[blocks[0]][1:] + ":")
    lines += _block_lines(text, blocks[0])
    if len(blocks) > 1:
        predecessors: dict[Value, list[str]] = {block: [] for block in blocks}
        for block in reversed(blocks):  # the order of LLVM's use lists once it has read this text
            for operand in block.last.operands if block.last is not None else ():
                if operand in predecessors:
                    predecessors[operand].append(text[block])
        for block in blocks[1:]:
            comment = f"preds = {', '.join(predecessors[block])}" if predecessors[block] else "No predecessors!"
            lines.append(f"\n{text[block][1:] + ':':49} ; {comment}")
            lines += _block_lines(text, block)
    lines.append("}\n")
    return "\n".join(lines)


def _block_lines(text: Operands, block: Block) -> list[str]:
    lines: list[str] = []
    inst = block.first
    while inst is not None:
        if inst.debug_records:
            lines += map(text.debug_record, inst.debug_records)
        lines.append("  " + instruction_text(text, inst))
        inst = inst.next
    return lines


def _header(text: Operands, function: Function) -> str:
    release, is_definition = text.release, bool(function._blocks)
    params = []
    for arg in function.args:
        param = arg.type.text + spell_attributes(arg.attributes, release) if arg.attributes else arg.type.text
        params.append(f"{param} {text[arg]}" if is_definition else param)
    if function.signature.variadic:
        params.append("...")
    if not is_definition and needs_size_argument(function, release):
        params.insert(0, "i64 immarg")
    before = after = ""
    for word in (function.linkage, *function.qualifiers, function.convention):
        if word.endswith("unnamed_addr"):
            after += " " + word
        elif word:
            before += " " + word
    before += spell_attributes(function.return_attributes, release)
    after += code_address_space(text, function.type)
    if function.attributes:
        after += function_attributes(text, function.attributes)
    if function.trailers or function.align:
        clauses = [*function.trailers, *([f"align {function.align}"] if function.align else [])]
        after += " " + " ".join(sorted(clauses, key=lambda clause: clause.startswith(("gc", "prefix", "prologue"))))
    if function.operands:
        after += f" personality {text.typed(function.operands)}"
    return f"{before} {function.signature.result.text} {text[function]}({', '.join(params)}){after}"
