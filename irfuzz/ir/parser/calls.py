"""Reading calls, and the instructions that irfuzz only carries."""

from __future__ import annotations

from irfuzz.ir.attributes import ATTRIBUTES
from irfuzz.ir.calls import Call, Invoke
from irfuzz.ir.instruction import NO_FLAGS, Instruction
from irfuzz.ir.intrinsics import intrinsic_named
from irfuzz.ir.metadata import MetadataValue
from irfuzz.ir.module import Function
from irfuzz.ir.opcodes import LATEST_RELEASE
from irfuzz.ir.operations import OpaqueInstruction
from irfuzz.ir.parser.instructions import InstructionReader
from irfuzz.ir.printer.attributes import spell_attributes
from irfuzz.ir.spelling import read_name
from irfuzz.ir.types import METADATA, TOKEN, VOID, FunctionType, Type, function_type
from irfuzz.ir.values import Attributes, Value

_HOLE = "\0"


class CallReader(InstructionReader):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.undeclared: dict[str, Function] = {}

    def read_tail_call(self, marker: str) -> Instruction:
        self.expect("call")
        call = self.read_call("call")
        call.tail = marker
        return call

    def read_call(self, opcode: str) -> Call:
        flags, convention, return_attributes = NO_FLAGS, "", {}
        if self.tokens[self.at] not in self.types:
            flags, convention, return_attributes = self.flags("call"), self.convention(), self.attributes()
        callee_type, type, callee_at = self.code_pointer(), self.type(), self.at
        callee = self.symbols.get(self.tokens[callee_at])
        if callee is not None or self.peek().startswith("@llvm."):
            self.at += 1
        target = callee if self.at > callee_at else self.value(callee_type)
        self.expect("(")
        pairs = [pair for pair in self.items(self._argument, ")") if pair is not None]
        args = [arg for arg, _ in pairs]
        signature = type if isinstance(type, FunctionType) else function_type(type, [arg.type for arg in args])
        target = target or self.symbol(self.tokens[callee_at]) or self._declare_intrinsic(callee_at, signature)
        attributes = self.attributes(groups=True)
        bundles = self.items(self._bundle, "]") if self.accept("[") else ()
        if opcode == "invoke":
            self.expect("to")
            normal = self.label()
            self.expect("unwind")
            call: Call = Invoke(target, args, normal, self.label(), signature=signature, bundles=bundles)
        else:
            call = Call(target, args, flags, signature=signature, bundles=bundles)
        call.convention, call.return_attributes, call.attributes = convention, return_attributes, attributes
        call.param_attributes = [attributes for _, attributes in pairs]
        return call

    def _argument(self) -> tuple[Value, Attributes] | None:
        if self.accept("..."):  # a musttail call passing on its own variable arguments
            return None
        type = self.type()
        if type is METADATA:
            return MetadataValue(self.metadata()), {}
        token = self.tokens[self.at]
        attributes = self.attributes() if token in ATTRIBUTES or token[:1] == '"' else {}
        return self.value(type), attributes

    def _bundle(self) -> tuple[str, tuple[Value, ...]]:
        tag = self.string()
        self.expect("(")
        return tag, tuple([pair[0] for pair in self.items(self._argument, ")") if pair is not None])

    def _declare_intrinsic(self, at: int, signature: FunctionType) -> Function:
        """An intrinsic needs no declaration, and its name need not say which overload it is."""
        name = read_name(self.tokens[at][1:])
        intrinsic = intrinsic_named(name)
        if intrinsic is not None and (overload := intrinsic.overload(signature)) is not None:
            name = intrinsic.full_name(*overload)
        found = self.symbol("@" + name) or self.undeclared.get(name)
        if not isinstance(found, Function):
            found = self.undeclared[name] = Function(name, signature)
        return found

    def read_opaque(self, opcode: str) -> Instruction:
        start = self.at
        holes: list[tuple[int, int, Value]] = []

        def operand(type: Type | None = None) -> None:
            type = type or self.type()
            begin, value = self.at, self.value(type)
            holes.append((begin, self.at, value))

        def operand_list() -> None:
            self.expect("[")
            self.items(operand, "]")

        def words(*expected: str) -> None:
            for word in expected:
                self.expect(word)

        type: Type = TOKEN if opcode in ("catchpad", "cleanuppad", "catchswitch") else VOID
        call = self.read_call("call") if opcode == "callbr" else None
        if call is not None:
            start, type = self.at, call.type
        if opcode in ("va_arg", "indirectbr"):
            operand()
            words(",")
        elif call is None:
            words("within" if type is TOKEN else "from")
            operand(TOKEN)
        if opcode in ("catchret", "callbr"):
            words("to")
            operand()
        if opcode == "va_arg":
            type = self.type()
        elif opcode not in ("catchret", "cleanupret"):
            operand_list()
        if opcode in ("catchswitch", "cleanupret"):
            words("unwind")
            words("caller") if self.accept("to") else operand()

        template, operands = self._call_template(call) if call is not None else ("", [])
        for begin, end, value in holes:
            template += f"{' ' * (self.tokens[start] not in ',]')}{self.spelled(start, begin)} {_HOLE}"
            start = end
            operands.append(value)
        template += f"{' ' * (self.tokens[start] not in ',]')}{self.spelled(start)}"
        return OpaqueInstruction(opcode, type, template.strip(" ").split(_HOLE), operands)

    def _call_template(self, call: Call) -> tuple[str, list[Value]]:
        def typed(value: Value, attributes: Attributes) -> str:
            return f"{value.type}{spell_attributes(attributes, LATEST_RELEASE)} {_HOLE}"

        args = ", ".join(map(typed, call.args, call.param_attributes))
        head = f"{call.convention}{spell_attributes(call.return_attributes, LATEST_RELEASE)} {call.signature}"
        operands = [call.callee, *call.args]
        template = f"{head} {_HOLE}({args}){spell_attributes(call.attributes, LATEST_RELEASE)}"
        call.erase()
        return template, operands
