"""Values and metadata as they are written where they are used."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from irfuzz.ir import constants as c
from irfuzz.ir.debug import DebugRecord
from irfuzz.ir.lifetime import is_erased
from irfuzz.ir.metadata import INLINE_KINDS, MDNode, MDOperand, MDString, MetadataValue
from irfuzz.ir.module import Function, GlobalValue, Module
from irfuzz.ir.opcodes import OPCODES
from irfuzz.ir.printer.attributes import spell_flags
from irfuzz.ir.spelling import quote, spell_float, spell_name
from irfuzz.ir.types import I1, I8, TOKEN, VOID, ArrayType, PointerType, StructType, VectorType
from irfuzz.ir.values import Value


class Operands(dict[Value, str]):
    """The text of each value, without its type. Constants are spelled on first use."""

    __slots__ = ("_node_numbers", "_numbered_nodes", "attribute_groups", "debug_kinds", "module", "release")

    def __init__(self, release: int, module: Module | None) -> None:
        self.release = release
        self.module = module
        self.attribute_groups: dict[str, int] | None = None  # None where the text must stand alone
        self.debug_kinds: set[str] = set()
        self._node_numbers: dict[MDNode, str] = {}
        self._numbered_nodes: list[MDNode] = []

    def name_locals(self, function: Function) -> None:
        """Number the unnamed values, and give a suffix to each repeat of a name."""
        values: list[Value] = [*function.args]
        for block in function._blocks:
            values.append(block)
            inst = block.first
            while inst is not None:
                if inst.type is not VOID:
                    values.append(inst)
                inst = inst.next
        taken = {value.name for value in values}
        if len(taken) == len(values) and "" not in taken:
            for value in values:
                self[value] = "%" + spell_name(value.name)
            return
        number, repeats = 0, dict[str, int]()
        for value in values:
            name = wanted = value.name
            if not name:
                self[value] = f"%{number}"
                number += 1
                continue
            if wanted in repeats:
                while name in taken:
                    repeats[wanted] += 1
                    name = f"{wanted}.{repeats[wanted]}"
                taken.add(name)
            else:
                repeats[wanted] = 0
            self[value] = "%" + spell_name(name)

    def __missing__(self, value: Value) -> str:
        if is_erased(value):
            return repr(value)
        if isinstance(value, c.Constant):
            text = value.text or self._constant(value)
        elif isinstance(value, MetadataValue):
            text = self.metadata(value.content)
        else:
            text = "%" + spell_name(value.name) if value.name else "<badref>"
        self[value] = text
        return text

    def typed(self, values: Iterable[Value]) -> str:
        return ", ".join([f"{value.type.text} {self[value]}" for value in values])

    def interleave(self, pieces: Sequence[str], values: Sequence[Value]) -> str:
        return pieces[0] + "".join(self[value] + piece for value, piece in zip(values, pieces[1:], strict=True))

    def _constant(self, constant: c.Constant) -> str:
        if isinstance(constant, GlobalValue):
            return "@" + spell_name(constant.name)
        if isinstance(constant, c.ConstantAggregate):
            return self._aggregate(constant)
        if isinstance(constant, c.ConstantExpr):
            return self._expression(constant)
        if isinstance(constant, c.OpaqueConstant):
            return self.interleave(constant.pieces, constant.operands)
        constant.text = _scalar(constant)
        return constant.text

    def _aggregate(self, constant: c.ConstantAggregate) -> str:
        type, members = constant.type, constant.operands
        distinct = set(members)
        if all(member is c.zero(member.type) for member in distinct):
            return "zeroinitializer"
        if isinstance(type, VectorType):
            is_number_splat = len(distinct) == 1 and isinstance(members[0], c.ConstantInt | c.ConstantFloat)
            if (is_number_splat and self.release >= 20) or (type.scalable and self.release >= 18):
                return f"splat ({self.typed(members[:1])})"
            if type.scalable:
                inserted = f"insertelement ({type} poison, {self.typed(members)}, i32 0)"
                return (
                    f"shufflevector ({type} {inserted}, {type} poison, <vscale x {type.count} x i32> zeroinitializer)"
                )
            return f"<{self.typed(members)}>"
        if isinstance(type, StructType):
            return f"<{{ {self.typed(members)} }}>" if type.packed else f"{{ {self.typed(members)} }}"
        assert isinstance(type, ArrayType)
        data = [member.value for member in members if isinstance(member, c.ConstantInt)] if type.element is I8 else []
        return "c" + quote(bytes(data)) if len(data) == len(members) else f"[{self.typed(members)}]"

    def _expression(self, constant: c.ConstantExpr) -> str:
        head = constant.opcode + spell_flags(constant.opcode, constant.flags, self.release)
        inner = self.typed(constant.operands)
        if OPCODES[constant.opcode].shape == "cast":
            return f"{head} ({inner} to {constant.type})"
        if isinstance(constant.detail, str):
            return f"{head} {constant.detail} ({inner})"
        return f"{head} ({constant.detail}, {inner})" if constant.detail else f"{head} ({inner})"

    def metadata(self, operand: MDOperand) -> str:
        if isinstance(operand, str):
            return operand
        if isinstance(operand, MDNode):
            if operand.kind in INLINE_KINDS:
                return self._node_body(operand)
            if operand not in self._node_numbers:
                self._node_numbers[operand] = f"!{len(self._numbered_nodes)}"
                self._numbered_nodes.append(operand)
            return self._node_numbers[operand]
        if isinstance(operand, MDString):
            return "!" + quote(operand.text)
        return "null" if operand is None or self._is_gone(operand) else self.typed([operand])

    def _is_gone(self, value: Value) -> bool:
        """Metadata does not keep a symbol alive."""
        if is_erased(value):
            return True
        if isinstance(value, GlobalValue):
            return self.module is not None and value.name not in self.module.symbols
        return isinstance(value, c.Constant) and any(map(self._is_gone, value.operands))

    def attachments(self, attached: Iterable[tuple[str, MDNode]], separator: str = ", ") -> str:
        """A flat tuple such as a `!range` is written in place, so that a function's text says all it means."""
        parts = []
        for kind, node in attached:
            is_flat = not (node.kind or node.distinct or any(isinstance(item, MDNode) for item in node.operands))
            parts.append(f"{separator}!{kind} {self._node_body(node) if is_flat else self.metadata(node)}")
        return "".join(parts)

    def _node_body(self, node: MDNode) -> str:
        parts = [self.metadata(operand) for operand in node.operands]
        if not node.kind:
            return f"!{{{', '.join(parts)}}}"
        for name, field in node.fields.items():
            parts.append(f"{name}: {quote(field.text) if isinstance(field, MDString) else self.metadata(field)}")
        return f"!{node.kind}({', '.join(parts)})"

    def node_definitions(self) -> Iterator[str]:
        for number, node in enumerate(self._numbered_nodes):  # the list grows as nodes name others
            yield f"!{number} = {'distinct ' * node.distinct}{self._node_body(node)}"

    def debug_record(self, record: DebugRecord) -> str:
        values = record.values[:-1] if record.kind == "assign" else record.values
        where = f"!DIArgList({self.typed(values)})" if record.listed or len(values) > 1 else self.typed(values)
        parts = [] if record.kind == "label" else [where or "!{}"]
        parts += map(self.metadata, record.nodes)
        if record.kind == "assign":
            parts.insert(-1, self.typed(record.values[-1:]))
        if self.release >= 19:
            return f"    #dbg_{record.kind}({', '.join(parts)}, {self.metadata(record.location)})"
        kind = record.kind
        if kind == "assign" and self.release < 16:
            kind, parts = "value", parts[:3]
        self.debug_kinds.add(kind)
        return (
            f"  call void @llvm.dbg.{kind}(metadata {', metadata '.join(parts)}), !dbg {self.metadata(record.location)}"
        )


def _scalar(constant: c.Constant) -> str:
    if isinstance(constant, c.ConstantInt):
        return ("false", "true")[constant.value] if constant.type is I1 else str(constant.signed)
    if isinstance(constant, c.ConstantFloat):
        return spell_float(constant.type, constant.bits)
    if isinstance(constant, c.ConstantBytes):
        return "c" + quote(constant.data) if any(constant.data) else "zeroinitializer"
    if isinstance(constant, c.Zero):
        if isinstance(constant.type, PointerType):
            return "null"
        return "none" if constant.type is TOKEN else "zeroinitializer"
    return "poison" if isinstance(constant, c.Poison) else "undef"
