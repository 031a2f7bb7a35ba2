"""Reading types. A typed pointer of LLVM 14, such as `i32*`, becomes `ptr`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from irfuzz.ir import types as t
from irfuzz.ir.module import Module
from irfuzz.ir.parser.tokens import MAX_NESTING, Tokens, nesting
from irfuzz.ir.spelling import read_name, spell_name

MAX_INTEGER_WIDTH = 8192
MAX_VECTOR_LENGTH = 65536
MAX_ALIAS_LENGTH = 1024

_KEYWORD_TYPES: dict[str, t.Type] = {
    **t.FLOAT_TYPES,
    **{type.text: type for type in (t.VOID, t.LABEL, t.METADATA, t.TOKEN, t.PTR, t.I1, t.I8, t.I16, t.I32, t.I64)},
    "x86_amx": t.target_type("x86_amx"),
    "x86_mmx": t.vector_type(t.I64, 1),
}
_SUFFIXES = frozenset({"*", "(", "addrspace"})
_INTEGER = re.compile(r"i[0-9]+")
_NOT_MEMBERS = (t.VOID, t.LABEL, t.METADATA, t.TOKEN)


class TypeReader(Tokens):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.module = Module()
        self.types = dict(_KEYWORD_TYPES)
        self._undefined_types: dict[t.StructType, int] = {}
        self._type_definitions: dict[t.Type, int] = {}

    def type(self) -> t.Type:
        tokens, at = self.tokens, self.at
        found = self.types.get(tokens[at])
        if found is None:
            found = self._new_type()
            at = self.at
        else:
            at = self.at = at + 1
        return self._with_suffixes(found) if tokens[at] in _SUFFIXES else found

    def address_space(self, default: int = 0) -> int:
        if not self.accept("addrspace"):
            return default
        self.expect("(")
        if self.peek().startswith('"'):
            named = {f'"{name}"': space for name, space in self.module.layout.address_spaces.items()}
            space = named[self.one_of(named, "an address space that the data layout names")]
        else:
            space = self.number(24)
        self.expect(")")
        return space

    def code_pointer(self) -> t.PointerType:
        """The type of a function or callee, which lies in the layout's program address space unless it says so."""
        return t.pointer_type(self.address_space(self.module.layout.address_spaces["P"]))

    def _with_suffixes(self, type: t.Type) -> t.Type:
        while self.peek() in _SUFFIXES:
            if self.accept("("):
                params = self.items(lambda: None if self.accept("...") else self.type(), ")")
                type = self.signature(type, params)
            elif type is t.PTR and self.tokens[self.at - 1] == "ptr":
                if self.peek() == "*":
                    self.fail("'ptr*' is not a type; use 'ptr'")
                type = t.pointer_type(self.address_space())
            else:
                type = t.pointer_type(self.address_space())
                self.expect("*")
        return type

    def signature(self, result: t.Type, params: Sequence[t.Type | None]) -> t.FunctionType:
        """In `params`, None stands for `...`."""
        if None in params[:-1] or t.VOID in params:
            self.fail("a parameter cannot be void, and '...' must come last", self.at - 1)
        if isinstance(result, t.FunctionType) or result is t.LABEL:
            self.fail(f"a function cannot return {result}", self.at - 1)
        return t.function_type(result, [param for param in params if param is not None], None in params)

    def _new_type(self) -> t.Type:
        start, token = self.at, self.peek()
        if token == "{" or (token == "<" and self.peek(1) == "{"):
            return t.struct_type(*self._struct_body())
        if token in ("[", "<"):
            return self._sequence()
        if token == "target":
            self.at += 1
            self.skip_brackets()
            return t.target_type(self.spelled(start))
        if token.startswith("%") and len(token) > 1:
            found: t.Type = self._named(token)
        elif token.startswith("<"):
            count, _, element = token[1:-1].split()
            found = self._vector(self._scalar(element), int(count[:20]), False, start)
        else:
            found = self._scalar(token)
        self.types[token] = found
        self.at += 1
        return found

    def _scalar(self, word: str) -> t.Type:
        if word in _KEYWORD_TYPES:
            return _KEYWORD_TYPES[word]
        if not _INTEGER.fullmatch(word):
            self.unexpected("a type")
        if not 0 < int(word[1:20]) <= MAX_INTEGER_WIDTH:
            self.refuse(f"an integer has from 1 to {MAX_INTEGER_WIDTH} bits", self.at)
        return t.int_type(int(word[1:]))

    def _vector(self, element: t.Type, count: int, scalable: bool, at: int) -> t.Type:
        if not 0 < count <= MAX_VECTOR_LENGTH:
            self.refuse(f"a vector has from 1 to {MAX_VECTOR_LENGTH} elements", at)
        if not isinstance(element, t.IntType | t.FloatType | t.PointerType):
            self.fail(f"a vector cannot hold {element}", at)
        return t.vector_type(element, count, scalable)

    def _sequence(self) -> t.Type:
        start, is_vector = self.at, self.take() == "<"
        scalable = is_vector and self.accept("vscale")
        if scalable:
            self.expect("x")
        count = self.number()
        self.expect("x")
        self.descend()
        element = self._member()
        self.depth -= 1
        self.expect(">" if is_vector else "]")
        return self._vector(element, count, scalable, start) if is_vector else t.array_type(element, count)

    def _member(self) -> t.Type:
        start, member = self.at, self.type()
        if member in _NOT_MEMBERS or isinstance(member, t.FunctionType):
            self.fail(f"{member} cannot be a member of another type", start)
        return member

    def _struct_body(self) -> tuple[list[t.Type], bool]:
        packed = self.accept("<")
        self.expect("{")
        fields = self.items(self._member, "}")
        if packed:
            self.expect(">")
        return fields, packed

    def _named(self, token: str) -> t.StructType:
        """A struct may be used before it is defined; its definition fills in the same object."""
        name = read_name(token[1:])
        if name not in self.module.struct_types:
            struct = self.module.struct_types[name] = t.StructType("%" + spell_name(name), name)
            self._undefined_types[struct] = self.at
        return self.module.struct_types[name]

    def type_definition(self) -> None:
        start, token = self.at, self.take()
        self.expect("=")
        self.expect("type")
        if self.peek() not in ("opaque", "{") and (self.peek(), self.peek(1)) != ("<", "{"):
            if token in self.types:
                self.fail(f"{token} is already in use, so it can only be a struct", start)
            aliased = self.types[token] = self.type()
            if len(aliased.text) > MAX_ALIAS_LENGTH:  # each use is written out, so a chain of them could double
                self.refuse(f"{token} is no struct, and stands for more than {MAX_ALIAS_LENGTH} characters", start)
            return
        struct = self._named(token)
        if self._undefined_types.pop(struct, None) is None:
            self.fail(f"type {token} is defined twice", start)
        self._type_definitions[struct] = start
        if not self.accept("opaque"):
            struct.define(*self._struct_body())

    def settled(self, type: t.Type) -> t.Type:
        """A type whose size is needed now. As in LLVM, the structs in it must be defined by this point."""
        if nesting(type, _members, {}) > MAX_NESTING:
            self.refuse(f"{type} contains itself, or is nested more than {MAX_NESTING} deep", self.at - 1)
        if not t.is_sized(type):
            self.fail(f"{type} has no size", self.at - 1)
        return type

    def finish_types(self) -> None:
        for struct, at in self._undefined_types.items():
            self.fail(f"type {struct} is never defined", at)
        depths: dict[t.Type, int] = {}
        for defined, at in self._type_definitions.items():
            if nesting(defined, _members, depths) > MAX_NESTING:
                self.refuse(f"{defined} contains itself, or is nested more than {MAX_NESTING} deep", at)
        self.module.struct_types = {
            struct.name: struct for struct in self._type_definitions if isinstance(struct, t.StructType) and struct.name
        }


def _members(type: t.Type) -> Sequence[t.Type]:
    return (type.element,) if isinstance(type, t.ArrayType) else getattr(type, "fields", ())
