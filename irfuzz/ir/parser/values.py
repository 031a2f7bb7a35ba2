"""Reading operands: local values, blocks and constants."""

from __future__ import annotations

import re
from functools import reduce

from irfuzz.ir import constants as c
from irfuzz.ir import types as t
from irfuzz.ir.block import Block
from irfuzz.ir.instruction import NO_FLAGS
from irfuzz.ir.memory import address_type
from irfuzz.ir.opcodes import FAST_MATH, FCMP_PREDICATES, ICMP_PREDICATES, OPCODES
from irfuzz.ir.parser.symbols import SymbolReader, canonical
from irfuzz.ir.spelling import quote, read_float, read_name, unquote_bytes
from irfuzz.ir.values import Value

MAX_IMPLIED_WORDS = 1 << 22
_ORDINARY_VECTOR_WORDS = 256
_INTEGER = re.compile(r"-?[0-9]{1,4000}|[us]0x[0-9a-fA-F]+")
_NO_CONSTANTS = (t.VOID, t.LABEL, t.METADATA)
_ASM_FLAGS = ("sideeffect", "alignstack", "inteldialect", "unwind")
_EXPRESSION_SHAPES = frozenset(
    {"binary", "unary", "cast", "compare", "select", "getelementptr"}
    | {"extractelement", "insertelement", "shufflevector"}
)
FLAG_WORDS = frozenset({"fast", *(flag for opcode in OPCODES.values() for flag in opcode.flags)})


class ValueReader(SymbolReader):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.locals: dict[str, Value] = {}
        self.undefined: dict[Value, int] = {}  # used but not yet defined, and where first
        self.in_function = False
        self.addressed_blocks: list[tuple[c.Constant, str, int]] = []
        self.literals: dict[tuple[t.Type, str], Value] = {}
        self._implied_words = 0

    def imply_elements(self, type: t.Type) -> None:
        """A few characters, such as a splat, stand for every element of a vector. Long ones share one limit."""
        if isinstance(type, t.VectorType) and (words := t.word_count(type)) > _ORDINARY_VECTOR_WORDS:
            self._implied_words += words
            if self._implied_words > MAX_IMPLIED_WORDS:
                self.refuse(f"the splats of long vectors hold more than {MAX_IMPLIED_WORDS >> 17} MiB", self.at)

    def typed_value(self) -> Value:
        return self.value(self.type())

    def value(self, type: t.Type) -> Value:
        at = self.at
        token = self.tokens[at]
        found = self.locals.get(token) or self.literals.get((type, token))
        if found is None:
            found = self._local(type) if token[:1] == "%" and self.in_function else self.constant(type)
        else:
            self.at = at + 1
        if found.type is not type:
            self.fail(f"{token} has type {found.type}, but is used as {type}", at)
        return found

    def block(self) -> Block:
        found = self.value(t.LABEL)
        assert isinstance(found, Block)
        return found

    def label(self) -> Block:
        self.expect("label")
        return self.block()

    def _local(self, type: t.Type) -> Value:
        token = canonical(self.take())
        if token not in self.locals:
            stand_in = self.locals[token] = Block() if type is t.LABEL else Value(type)
            self.undefined[stand_in] = self.at - 1
        return self.locals[token]

    def flags(self, opcode: str) -> frozenset[str]:
        found = NO_FLAGS
        while (word := self.tokens[self.at]) in FLAG_WORDS:
            meant = FAST_MATH if word == "fast" else (word,)
            if meant[0] not in OPCODES[opcode].flags:
                self.fail(f"'{word}' is not a flag of {opcode}")
            found = found.union(meant)
            self.at += 1
        return found

    def predicate(self, opcode: str) -> str:
        return self.one_of(ICMP_PREDICATES if opcode == "icmp" else FCMP_PREDICATES, f"a predicate of {opcode}")

    def typed_constant(self) -> c.Constant:
        return self.constant(self.type())

    def constant(self, type: t.Type) -> c.Constant:
        start, token = self.at, self.tokens[self.at]
        if type in _NO_CONSTANTS or isinstance(type, t.FunctionType):
            self.fail(f"there are no constants of type {type}")
        found = self._literal(type, token)
        if found is not None:
            self.literals[type, token] = found
            self.at += 1
        else:
            found = self._compound(type, token)
        if found.type is not type:
            self.fail(f"this constant has type {found.type}, but is used as {type}", start)
        return found

    def _literal(self, type: t.Type, token: str) -> c.Constant | None:
        if isinstance(type, t.IntType) and _INTEGER.fullmatch(token):
            return c.const_int(type, _integer(token))
        if token in ("poison", "undef"):
            return c.poison(type) if token == "poison" else c.undef(type)
        if token == "zeroinitializer" or token == ("null" if isinstance(type, t.PointerType) else None):
            self.imply_elements(type)
            return c.zero(type)
        if token == "none" and type is t.TOKEN:
            return c.zero(type)
        if token in ("true", "false"):
            return c.TRUE if token == "true" else c.FALSE
        if token[:1] == "@":
            return self.symbol(token) or self.fail(f"{token} is never defined or declared")
        if token.startswith('c"') and token[-1] == '"':
            return c.const_bytes(unquote_bytes(token[1:]))
        if isinstance(type, t.FloatType) and token[:1] in tuple("+-0123456789"):
            try:
                return c.const_float_bits(type, read_float(type, token))
            except ValueError as error:
                self.fail(str(error))
        return None

    def _compound(self, type: t.Type, token: str) -> c.Constant:
        start = self.at
        if token in ("[", "{", "<"):
            return self._aggregate(type)
        if token in OPCODES and OPCODES[token].shape in _EXPRESSION_SHAPES:
            return self._expression()
        if token == "splat" and isinstance(type, t.VectorType):
            self.imply_elements(type)
            self.at += 1
            (element,) = self._arguments(1, 1)
            if element.type is not type.element:
                self.fail(f"a splat of type {type} cannot hold {element.type}", start)
            return c.splat(type, element)
        if self.accept("asm"):
            while self.peek() in _ASM_FLAGS:
                self.at += 1
            self.quoted()
            self.expect(",")
            self.quoted()
            return c.const_opaque(type, [self.spelled(start)])
        if self.accept("dso_local_equivalent") or self.accept("no_cfi"):
            return c.const_opaque(type, [token + " ", ""], [self.constant(type)])
        if self.accept("ptrauth"):
            operands = self._arguments(2, 5)
            pieces = [f"{', ' if i else 'ptrauth ('}{operand.type} " for i, operand in enumerate(operands)]
            return c.const_opaque(type, [*pieces, ")"], operands)
        if self.accept("blockaddress"):
            return self._block_address(type)
        self.unexpected(f"a {'value' if self.in_function and not self.depth else 'constant'} of type {type}")

    def _block_address(self, type: t.Type) -> c.Constant:
        self.expect("(")
        function = self.constant(type)
        self.expect(",")
        if not self.peek().startswith("%") or self.peek() == "%":
            self.unexpected("a block")
        self.addressed_blocks.append((function, canonical(self.peek()), self.at))
        name = read_name(self.take()[1:])
        self.expect(")")
        return c.const_opaque(type, ["blockaddress(", f", %{quote(name)})"], [function])

    def _arguments(self, fewest: int, most: int) -> list[c.Constant]:
        start = self.at
        self.expect("(")
        found = self.items(self.typed_constant, ")")
        if not fewest <= len(found) <= most:
            self.fail(f"wrong number of operands: {len(found)}", start)
        return found

    def _aggregate(self, type: t.Type) -> c.Constant:
        start, opener = self.at, self.take()
        packed = opener == "<" and self.accept("{")
        kind = t.StructType if packed else {"[": t.ArrayType, "{": t.StructType, "<": t.VectorType}[opener]
        if not isinstance(type, kind) or getattr(type, "scalable", False) or getattr(type, "packed", False) != packed:
            self.fail(f"a constant of type {type} cannot start with '{opener}'", start)
        members = self.items(self.typed_value, "}" if kind is t.StructType else "]" if opener == "[" else ">")
        if packed:
            self.expect(">")
        if len(members) != t.member_count(type):
            self.fail(f"{type} has {t.member_count(type)} members, not {len(members)}", start)
        for index, member in enumerate(members):
            if member.type is not t.member_type(type, index) or not isinstance(member, c.Constant):
                self.fail(f"member {index} must be a constant of type {t.member_type(type, index)}", start)
        return c.const_aggregate(type, members) if members else c.zero(type)

    def _expression(self) -> c.Constant:
        start, opcode = self.at, self.take()
        shape, flags = OPCODES[opcode].shape, self.flags(opcode)
        if shape == "cast":
            return self._cast_expression(opcode, flags)
        if shape == "getelementptr":
            return self._address_expression(flags)
        detail = self.predicate(opcode) if shape == "compare" else None
        arity = {"unary": 1, "select": 3, "insertelement": 3, "shufflevector": 3}.get(shape, 2)
        operands = self._arguments(arity, arity)
        type = operands[shape == "select"].type
        if shape in ("binary", "compare") and operands[1].type is not type:
            self.fail(f"the operands of {opcode} must have one type", start)
        if shape == "shufflevector":
            type = operands[2].type.with_scalar(type.scalar)
        elif shape in ("compare", "extractelement"):
            type = type.with_scalar(t.I1) if shape == "compare" else type.scalar
        return c.const_expr(opcode, type, operands, flags, detail)

    def _cast_expression(self, opcode: str, flags: frozenset[str]) -> c.Constant:
        self.expect("(")
        self.descend()
        operand = self.typed_constant()
        self.depth -= 1
        self.expect("to")
        type = self.type()
        self.expect(")")
        return operand if opcode == "bitcast" and type is operand.type else c.const_expr(opcode, type, [operand], flags)

    def _address_expression(self, flags: frozenset[str]) -> c.Constant:
        start = self.at
        if self.accept("inrange"):
            self.skip_brackets()
            flags |= {self.spelled(start)}
        self.expect("(")
        source_type = self.type()
        self.expect(",")
        operands = self.items(self._address_operand, ")")
        try:
            reduce(lambda type, index: t.member_type(type, c.int_value(index) or 0), operands[2:], source_type)
            type = address_type(operands)
        except (TypeError, IndexError):
            self.fail(f"these are not a pointer and indices into {source_type}", start)
        return c.const_expr("getelementptr", type, operands, flags, source_type)

    def _address_operand(self) -> c.Constant:
        self.accept("inrange")  # its place before LLVM 19, which LLVM itself now drops
        return self.typed_constant()


def _integer(token: str) -> int:
    if token[0] not in "us":
        return int(token)
    value = int(token[1:], 16)
    return value - (1 << value.bit_length()) if token[0] == "s" and value else value
