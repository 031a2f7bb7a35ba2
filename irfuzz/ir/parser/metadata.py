"""Reading metadata and debug records."""

from __future__ import annotations

from irfuzz.ir.constants import poison
from irfuzz.ir.debug import DEBUG_INTRINSIC_ARITY, DebugRecord
from irfuzz.ir.metadata import INLINE_KINDS, MDNode, MDOperand, MDString
from irfuzz.ir.parser.values import ValueReader
from irfuzz.ir.spelling import unquote
from irfuzz.ir.types import PTR
from irfuzz.ir.values import Value

_AFTER_WORD = frozenset({",", ")", "|"})


class MetadataReader(ValueReader):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self._nodes: dict[str, MDNode] = {}
        self._undefined_nodes: dict[str, int] = {}

    def node(self) -> MDNode:
        token = self.tokens[self.at]
        if token not in self._nodes:
            if not (token[:1] == "!" and token[1:].isdigit()):
                return self._fill(MDNode())
            self._nodes[token] = MDNode()  # its definition fills in the same object
            self._undefined_nodes[token] = self.at
        self.at += 1
        return self._nodes[token]

    def _fill(self, node: MDNode) -> MDNode:
        node.distinct = self.accept("distinct")
        if self.accept("!"):
            self.expect("{")
            node.operands = self.items(self.metadata, "}")
        elif self.peek().startswith("!") and self.peek(1) == "(":
            start, node.kind = self.at, self.take()[1:]
            self.at += 1
            self.items(lambda: self._field(node), ")")
            if node.kind in INLINE_KINDS and (node.fields or any(isinstance(each, MDNode) for each in node.operands)):
                self.fail(f"a {node.kind} holds no fields and no other nodes", start)
        else:
            self.unexpected("a metadata node")
        return node

    def _field(self, node: MDNode) -> None:
        label = self.tokens[self.at]
        if label.endswith(":"):
            self.at += 1
            node.fields[label[:-1]] = self._field_value()
        else:
            node.operands.append(self._field_value())

    def _field_value(self) -> MDOperand:
        start, token = self.at, self.tokens[self.at]
        if token[:1] == '"':
            return MDString(self.string())
        if token == "{":
            self.skip_brackets()
            return self.spelled(start)
        if token[:1] in "!" or token == "null" or self.tokens[start + 1] not in _AFTER_WORD:
            return self.metadata()
        self.at += 1
        while self.accept("|"):
            token += " | " + self.take()
        return token

    def metadata(self) -> MDOperand:
        token = self.tokens[self.at]
        if token.startswith('!"'):
            self.at += 1
            return MDString(unquote(token[1:]))
        if token[:1] == "!" or token == "distinct":
            return self.node()
        return None if self.accept("null") else self.typed_value()

    def attachment(self) -> tuple[str, MDNode]:
        if not self.at_attachment():
            self.unexpected("metadata such as '!dbg'")
        return self.take()[1:], self.node()

    def at_attachment(self) -> bool:
        token = self.tokens[self.at]
        return token[:1] == "!" and len(token) > 1 and not token[1].isdigit() and self.tokens[self.at + 1] != "="

    def metadata_definition(self) -> None:
        start, token = self.at, self.peek()
        if not token[1:].isdigit():
            self.at += 1
            for expected in "=!{":
                self.expect(expected)
            self.module.named_metadata.setdefault(token[1:], []).extend(self.items(self.node, "}"))
            return
        node = self.node()
        if self._undefined_nodes.pop(token, None) is None:
            self.fail(f"{token} is defined twice", start)
        self.expect("=")
        self._fill(node)

    def finish_metadata(self) -> None:
        for token, at in self._undefined_nodes.items():
            self.fail(f"{token} is never defined", at)

    def debug_record(self) -> DebugRecord:
        start = self.at
        kind = self.one_of([f"#dbg_{kind}" for kind in DEBUG_INTRINSIC_ARITY], "a debug record").removeprefix("#dbg_")
        self.expect("(")
        return self._record(kind, self.items(self.metadata, ")"), start)

    def debug_call(self) -> DebugRecord:
        """A call of `llvm.dbg.*`, from its callee on."""
        start, kind = self.at, self.take().removeprefix("@llvm.dbg.")
        self.expect("(")
        arguments = self.items(self._metadata_argument, ")")
        self.attributes(groups=True)
        while self.accept(","):
            attached, node = self.attachment()
            arguments += [node] if attached == "dbg" else []
        return self._record(kind, arguments, start)

    def _metadata_argument(self) -> MDOperand:
        self.expect("metadata")
        return self.metadata()

    def _record(self, kind: str, arguments: list[MDOperand], at: int) -> DebugRecord:
        if len(arguments) - 1 != DEBUG_INTRINSIC_ARITY.get(kind):
            self.fail(f"a debug {kind} takes {DEBUG_INTRINSIC_ARITY.get(kind, 'other')} operands and a location", at)
        where = None if kind == "label" else arguments.pop(0)
        listed = isinstance(where, MDNode) and where.kind == "DIArgList"
        values = where.operands if listed and isinstance(where, MDNode) else [where]
        if kind == "assign":
            address = arguments.pop(3)
            values = [*values, address if isinstance(address, Value) else poison(PTR)]
        nodes = [argument for argument in arguments if isinstance(argument, MDNode)]
        if len(nodes) != len(arguments):
            self.fail(f"after its value, a debug {kind} takes only metadata nodes", at)
        held = tuple([value for value in values if isinstance(value, Value)])
        return DebugRecord(kind, held, tuple(nodes[:-1]), nodes[-1], listed)
