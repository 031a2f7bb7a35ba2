"""Reading function bodies and the top level of a module."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn

from irfuzz.ir.block import Block
from irfuzz.ir.calls import Call
from irfuzz.ir.constants import Constant, Poison
from irfuzz.ir.debug import DebugRecord
from irfuzz.ir.instruction import Instruction
from irfuzz.ir.layout import data_layout
from irfuzz.ir.lifetime import building
from irfuzz.ir.memory import Alloca
from irfuzz.ir.module import Function, GlobalAlias, GlobalValue, GlobalVariable, Module
from irfuzz.ir.opcodes import OPCODES, TERMINATORS
from irfuzz.ir.parser.calls import CallReader
from irfuzz.ir.parser.symbols import canonical
from irfuzz.ir.parser.tokens import MAX_NESTING, nesting
from irfuzz.ir.spelling import read_name, spell_name
from irfuzz.ir.types import LABEL, PTR, VOID, function_type
from irfuzz.ir.values import Value

_READERS: dict[str, Callable[[CallReader, str], Instruction]] = {
    **{name: getattr(CallReader, f"read_{opcode.shape}") for name, opcode in OPCODES.items()},
    **dict.fromkeys(("tail", "musttail", "notail"), CallReader.read_tail_call),
}
_CALL_WORDS = frozenset({"call", "tail"})
_STRING_CLAUSES = ("section", "partition", "gc", "code_model")
_SANITIZER_CLAUSES = ("no_sanitize_address", "no_sanitize_hwaddress", "sanitize_address_dyninit", "sanitize_memtag")


class ModuleReader(CallReader):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.positions: dict[Value, int] = {}
        self._next_number = 0
        self._replacements: dict[Value, Value] = {}
        self._blocks: dict[tuple[Value, str], Block] = {}

    @building()
    def read(self) -> Module:
        while token := self.tokens[self.at]:
            if token in ("define", "declare"):
                self._function()
            elif token[0] == "@":
                self._variable()
            elif token[0] == "!":
                self.metadata_definition()
            elif token[0] == "%" and self.peek(2) == "type":
                self.type_definition()
            elif self.accept("attributes"):
                self.group_definition()
            else:
                self._directive()
        self.finish_types()
        self.finish_metadata()
        for function in self.undeclared.values():
            self.module.add(function)
        self._name_addressed_blocks()
        depths: dict[Value, int] = {}
        for symbol in self.symbols.values():
            if isinstance(symbol, GlobalAlias) and nesting(symbol, _addressed, depths) > MAX_NESTING:
                cause = f"{symbol.describe()} is an alias of itself, or is nested more than {MAX_NESTING} deep"
                self.refuse(cause, self.positions.get(symbol, 0))
            if isinstance(symbol, Function) and symbol.is_lifetime_marker:
                _drop_size_argument(symbol)
        return self.module

    def _directive(self) -> None:
        start, token = self.at, self.peek()
        if self.accept("target"):
            kind = self.one_of(("datalayout", "triple"), "'datalayout' or 'triple'")
            self.expect("=")
            value = self.string()
            if kind == "triple":
                self.module.triple = value
                return
            try:
                self.module.layout = data_layout(value)
            except ValueError as error:
                self.fail(str(error), self.at - 1)
        elif token[0] == "^":  # a ThinLTO summary says nothing about what the code does
            self.at += 3
            self.skip_brackets() if self.peek() == "(" else self.take()
        elif token.startswith("uselistorder"):
            self._skip_use_list_order()
        else:
            if self.accept("source_filename") or self.accept("module"):
                self.expect("asm" if token == "module" else "=")
                self.quoted()
            elif token[0] == "$":
                self.at += 1
                self.expect("=")
                self.expect("comdat")
                self.take()
            else:
                self.unexpected("a function, a global variable or another top-level item", ("define", "declare"))
            self.module.directives.append(self.spelled(start))

    def _skip_use_list_order(self) -> None:
        while (self.take(), self.peek()) != (",", "{") or not self.peek(1).isdigit():
            pass
        self.skip_brackets()

    def _add(self, symbol: GlobalValue, start: int) -> None:
        if symbol.linkage == "external":
            symbol.linkage = ""
        if symbol.name in self.module.symbols:
            self.fail(f"{symbol.describe()} is defined twice", start)
        self.positions[self.module.add(symbol)] = start

    def _variable(self) -> None:
        start, symbol = self.at, self.symbol_head()
        if isinstance(symbol, GlobalAlias):
            is_expression = self.peek() in OPCODES  # which is written with no type before it
            symbol.set_operands((self.constant(symbol.type) if is_expression else self.typed_constant(),))
        elif isinstance(symbol, GlobalVariable) and symbol.linkage not in ("external", "extern_weak"):
            symbol.initializer = self.constant(symbol.value_type)
        while self.accept(","):
            if self.at_attachment():
                symbol.metadata.append(self.attachment())
            elif not self._clause(symbol):
                self.unexpected("'align', 'section', 'comdat' or metadata")
        if isinstance(symbol, GlobalVariable):
            symbol.attributes = self.attributes(groups=True)
        self._add(symbol, start)

    def _clause(self, symbol: GlobalValue) -> bool:
        start, token = self.at, self.tokens[self.at]
        if self.accept("align"):
            symbol.align = self.alignment()
            return True
        if token == "comdat" and self.peek(1) != "(":
            self.at += 1
            symbol.trailers += (f"comdat(${spell_name(symbol.name)})",)
            return True
        if token not in ("comdat", "prefix", "prologue", *_STRING_CLAUSES, *_SANITIZER_CLAUSES):
            return False
        self.at += 1
        if token == "comdat":
            self.skip_brackets()
        elif token in _STRING_CLAUSES:
            self.quoted()
        elif token in ("prefix", "prologue"):
            self.typed_constant()
        symbol.trailers += (self.spelled(start),)
        return True

    def _function(self) -> None:
        start, is_definition = self.at, self.take() == "define"
        attached = []
        while not is_definition and self.at_attachment():
            attached.append(self.attachment())
        self.at = start
        function = self.symbol_head()
        assert isinstance(function, Function)
        function.metadata = attached
        if self.tokens[self.at] != "{":
            self._after_parameters(function, is_definition)
        if is_definition:
            self._body(function)
        if not function.name.startswith("llvm.dbg."):
            self._add(function, start)

    def _after_parameters(self, function: Function, is_definition: bool) -> None:
        function.attributes = self.attributes(groups=True)
        if "align" in function.attributes:
            function.align = int(str(function.attributes.pop("align")))
        while self._clause(function):
            pass
        if self.accept("personality"):
            function.set_operands((self.typed_constant(),))
        while is_definition and self.at_attachment():
            function.metadata.append(self.attachment())

    def _body(self, function: Function) -> None:
        self.expect("{")
        self.in_function, self._next_number = True, 0
        for arg, at in zip(function.args, self.parameter_positions[function], strict=False):
            self._define(arg, "" if at is None else self.tokens[at], self.at if at is None else at)
        self._block(function)
        while self.tokens[self.at] not in ("}", "uselistorder"):
            self._block(function)
        while not self.accept("}"):
            self._skip_use_list_order()
        for at in self.undefined.values():
            self.fail(f"{self.tokens[at]} is never defined", at)
        if self._replacements:
            self._resolve_forward_references()
        self.in_function = False
        self.locals.clear()

    def _resolve_forward_references(self) -> None:
        """Each user is visited once, so a phi of many later values costs no more than its length."""
        replacements, self._replacements = self._replacements, {}
        for user in {user: None for stand_in in replacements for user in stand_in.users}:
            user.set_operands(tuple([replacements.get(operand, operand) for operand in user.operands]))
        for stand_in, value in replacements.items():
            stand_in.unchecked_replace_all_uses_with(value)

    def _key(self, token: str, at: int) -> tuple[str, str]:
        """How later text refers to a new value, and its name."""
        if token[1:2] == '"':
            return (canonical(token), read_name(token[1:])) if token != '%""' else self._key("", at)
        if token and not (token.isascii() and token[1:].isdigit()):
            if token == "%":
                self.fail("expected a name after '%'; one with special characters goes in quotes", at)
            return token, token[1:]
        number = int(token[1:20]) if token else self._next_number
        if number < self._next_number:
            self.fail(f"numbered values must go up, so this one must be at least %{self._next_number}", at)
        self._next_number = number + 1
        return f"%{number}", ""

    def _define(self, value: Value, token: str, at: int) -> None:
        if token >= "%A":  # the usual case: a name that needs no quotes
            key, value.name = token, token[1:]
        else:
            key, value.name = self._key(token, at)
        earlier = self.locals.setdefault(key, value)
        if earlier is not value:
            used_at = self.undefined.pop(earlier, None)
            if used_at is None:
                self.fail(f"{key} is defined twice", at)
            if earlier.type is not value.type:
                self.fail(f"{key} has type {value.type}, but is used as {earlier.type}", used_at)
            self.locals[key] = self._replacements[earlier] = value

    def _start_block(self, function: Function) -> Block:
        start, label = self.at, self.tokens[self.at]
        if label.endswith(":") and label != ":":
            self.at += 1
        key, name = self._key("%" + label[:-1] if self.at > start else "", start)
        block = self.locals.get(key)
        if block is None:
            block = self.locals[key] = Block()
        elif (used_at := self.undefined.pop(block, None)) is None:
            self.fail(f"{key} is defined twice", start)
        elif not isinstance(block, Block):
            self.fail(f"{key} has type {LABEL}, but is used as {block.type}", used_at)
        assert isinstance(block, Block)
        block.name = name
        self._blocks[function, key] = block
        self.positions[block] = start
        return function.insert_block(block)

    def _block(self, function: Function) -> None:
        block, tokens, positions = self._start_block(function), self.tokens, self.positions
        records: tuple[DebugRecord, ...] = ()
        while True:
            start = at = self.at
            name = ""
            if tokens[at + 1] == "=" and tokens[at][0] == "%":
                name = tokens[at]
                at += 2
            opcode = tokens[at]
            read = _READERS.get(opcode)
            if read is None or (opcode in _CALL_WORDS and not name):
                self.at = at
                if record := self._debug_record_in_any_form():
                    records += (record,)
                    continue
                if read is None:
                    self._not_an_instruction()
            self.at = at + 1
            inst = read(self, opcode)
            while tokens[self.at] == ",":
                self.at += 1
                kind, inst.metadata[kind] = self.attachment()
            if inst.type is not VOID:
                self._define(inst, name, start)
            elif name:
                self.fail(f"{name} cannot name an instruction that gives no value", start)
            if records:
                inst.debug_records, records = records, ()
            positions[block.append(inst)] = start
            if opcode in TERMINATORS:
                return

    def _debug_record_in_any_form(self) -> DebugRecord | None:
        if self.peek().startswith("#dbg_"):
            return self.debug_record()
        callee = 2 + (self.peek() == "tail")
        if self.peek() in _CALL_WORDS and self.peek(callee).startswith("@llvm.dbg."):
            self.at += callee
            return self.debug_call()
        return None

    def _not_an_instruction(self) -> NoReturn:
        if self.peek() == "}" or self.peek().endswith(":"):
            self.fail("the block before this must end with a terminator, such as 'ret' or 'br'")
        self.unexpected("an instruction", OPCODES)

    def _name_addressed_blocks(self) -> None:
        """A `blockaddress` is carried as text, so its block needs a name that printing will not change."""
        for function, key, at in self.addressed_blocks:
            if (block := self._blocks.get((function, key))) is not None:
                block.name = block.name or key[1:]
            elif not (isinstance(function, Function) and function.is_declaration):
                self.fail(f"{function.describe()} has no block {key}", at)


def _addressed(constant: Value) -> tuple[Value, ...]:
    """What must be known to know its address or value."""
    is_object = isinstance(constant, Function | GlobalVariable)
    return constant.operands if isinstance(constant, Constant) and not is_object else ()


def _drop_size_argument(marker: Function) -> None:
    """Give a lifetime intrinsic of LLVM 21 or earlier the form of LLVM 22, unless that would be invalid."""
    calls = [user for user in marker.users if isinstance(user, Call) and user.arg_count == 2]
    on_allocas = all(isinstance(call.args[1], Alloca | Poison) for call in calls)
    if marker.signature.params[1:] == (PTR,) and len(calls) == len(marker.users) and on_allocas:
        marker.signature, marker.args = function_type(VOID, [PTR]), marker.args[1:]
        marker.args[0].index = 0
        for call in calls:
            call.set_operands(call.operands[1:])
            call.signature, call.arg_count, call.param_attributes = marker.signature, 1, call.param_attributes[1:]
