"""Reading attributes, and the part of a symbol's definition that says what it is.

A symbol or attribute group that is used before its definition is read at that moment, out of order, so a reference
to a global never needs a placeholder.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from irfuzz.ir.attributes import ATTRIBUTES, TYPE_ATTRIBUTES
from irfuzz.ir.constants import poison
from irfuzz.ir.module import Function, GlobalAlias, GlobalValue, GlobalVariable
from irfuzz.ir.opcodes import OPCODES
from irfuzz.ir.parser.tokens import Item
from irfuzz.ir.parser.types import TypeReader
from irfuzz.ir.spelling import read_name
from irfuzz.ir.types import PTR, Type, pointer_type
from irfuzz.ir.values import Attributes

_LINKAGES = frozenset(
    {"private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr"}
    | {"common", "appending", "extern_weak", "external"}
)
_QUALIFIERS = frozenset(
    {"dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport", "thread_local"}
    | {"unnamed_addr", "local_unnamed_addr", "externally_initialized"}
)
_SYMBOL_LANDMARKS = ("declare", "define", "=")
_CONVENTION_PREFIXES = ("amdgpu_", "spir_", "ptx_", "aarch64_", "x86_", "riscv_")
_ARGUMENTS = {
    name: re.compile(pattern)
    for name, pattern in {
        "memory": r"((\w+: )?(none|readwrite|read|write)(, (?!$)|$))+",
        "captures": r"((ret: )?(none|address_is_null|address|read_provenance|provenance)(, (?!$)|$))+",
        "nofpclass": r"[0-9]{1,4}|((all|[sq]?nan|[np]?(inf|norm|sub|zero))( |$))+",
        "initializes": r"(\(-?[0-9]{1,19}, -?[0-9]{1,19}\)(, (?!$)|$))+",
        "range": r"i[0-9]+ -?[0-9]{1,4000}, -?[0-9]{1,4000}",
        **dict.fromkeys(("align", "dereferenceable", "dereferenceable_or_null"), r"[0-9]{1,20}"),
    }.items()
}


class SymbolReader(TypeReader):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.symbols: dict[str, GlobalValue] = {}
        self._heads: dict[int, tuple[GlobalValue, int]] = {}
        self.parameter_positions: dict[Function, tuple[int | None, ...]] = {}
        self._indexes: dict[str, dict[str, int]] = {}
        self._groups: dict[str, Attributes] = {}
        if '@""' in text:
            self._number_empty_names()

    def _number_empty_names(self) -> None:
        """A symbol defined as `@""` is unnamed, and takes the next number."""
        number = 0
        for at in sorted(name for landmark in _SYMBOL_LANDMARKS for name, _ in self._index(landmark)):
            if self.tokens[at] == '@""':
                self.tokens[at] = f"@{number}"
            if (digits := self.tokens[at][1:20]).isascii() and digits.isdigit():
                number = int(digits) + 1

    def _definition(self, token: str) -> int | None:
        """Where a symbol's or attribute group's definition starts. Each kind is indexed only when it is needed."""
        for landmark in ("attributes",) if token[0] == "#" else _SYMBOL_LANDMARKS:
            if landmark not in self._indexes:
                self._indexes[landmark] = {canonical(self.tokens[name]): at for name, at in self._index(landmark)}
            if token in self._indexes[landmark]:
                return self._indexes[landmark][token]
        return None

    def _index(self, landmark: str) -> Iterator[tuple[int, int]]:
        """Where each definition of one kind has its name, and where it starts."""
        tokens, at = self.tokens, -1
        for _ in range(tokens.count(landmark)):
            name = at = tokens.index(landmark, at + 1)
            if landmark == "attributes":
                yield at + 1, at + 1
            elif landmark != "=":
                while tokens[name] and not (tokens[name][0] == "@" and tokens[name + 1] == "("):
                    name += 1
                yield name, at
            elif tokens[at - 1][:1] == "@":
                yield at - 1, at - 1

    def _read_at(self, at: int, read: Callable[[], Item]) -> Item:
        resume, self.at = self.at, at
        found = read()
        self.at = resume
        return found

    def symbol(self, token: str) -> GlobalValue | None:
        found = self.symbols.get(token) or self.symbols.get(canonical(token))
        if found is None and (at := self._definition(canonical(token))) is not None:
            return self._read_at(at, self.symbol_head)
        return found

    def symbol_head(self) -> GlobalValue:
        """Read a definition up to a variable's initializer or a function's attributes."""
        start = self.at
        if start not in self._heads:
            is_function = self.peek() in ("define", "declare")
            name_at, symbol = self._function_head() if is_function else (start, self._variable_head())
            token = canonical(self.tokens[name_at])
            if self.symbols.setdefault(token, symbol) is not symbol:
                self.fail(f"{token} is defined twice", name_at)
            self._heads[start] = symbol, self.at
        symbol, self.at = self._heads[start]
        return symbol

    def _symbol_name(self) -> str:
        token = self.tokens[self.at]
        if len(token) < 2 or token[0] != "@":
            self.unexpected("a name such as @f")
        self.at += 1
        spelled = token[1:]
        if (
            spelled.isdigit() and self._definition(f'@"{spelled}"') is not None
        ):  # what irfuzz printed, and a pass added to
            return spelled + ".unnamed"
        return read_name(spelled)

    def _qualifiers(self) -> tuple[str, ...]:
        found: tuple[str, ...] = ()
        while self.peek() in _QUALIFIERS:
            start = self.at
            if self.take() == "thread_local" and self.peek() == "(":
                self.skip_brackets()
            found += (self.spelled(start),)
        return found

    def _variable_head(self) -> GlobalValue:
        name = self._symbol_name()
        self.expect("=")
        linkage = self.take() if self.peek() in _LINKAGES else ""
        qualifiers, space = self._qualifiers(), self.address_space()
        qualifiers += self._qualifiers()
        kind = self.one_of(("global", "constant", "alias", "ifunc"), "'global' or 'constant'")
        symbol: GlobalValue
        if kind in ("alias", "ifunc"):
            symbol = GlobalAlias(name, self.type(), poison(PTR), kind, linkage)
            self.expect(",")
            symbol.type = self._read_at(self.at, self._aliasee_type)
        else:
            symbol = GlobalVariable(name, self.type(), None, kind == "constant", linkage)
            symbol.type = pointer_type(space)
        symbol.qualifiers = qualifiers
        return symbol

    def _aliasee_type(self) -> Type:
        """An expression there has no type before it. It has that of its pointer operand, or the one it is cast to."""
        if self.peek() not in OPCODES:
            return self.type()
        if self.take() == "getelementptr":
            while self.take() != "(" or self.peek(-2) == "inrange":
                pass
            self.type()
            self.expect(",")
        else:
            start = self.at
            self.skip_brackets()
            self.at = 1 + max((at for at in range(start, self.at) if self.tokens[at] == "to"), default=start)
        return self.type()

    def _function_head(self) -> tuple[int, Function]:
        self.at += 1
        linkage, qualifiers, convention, return_attributes = "", tuple[str, ...](), "", {}
        if self.tokens[self.at] not in self.types:
            while self.peek().startswith("!"):  # a declaration's metadata, which is read in its turn
                self.at += 2
                if self.peek() in ("{", "("):
                    self.skip_brackets()
            linkage = self.take() if self.peek() in _LINKAGES else ""
            qualifiers, convention, return_attributes = self._qualifiers(), self.convention(), self.attributes()
        result, name_at, name = self.type(), self.at, self._symbol_name()
        self.expect("(")
        params = self.items(self._parameter, ")")
        types, attribute_sets, positions = zip(*params, strict=True) if params else ((), (), ())
        function = Function(name, self.signature(result, types), (), linkage)
        for arg, attributes in zip(function.args, attribute_sets, strict=False):
            arg.attributes = attributes
        self.parameter_positions[function] = positions
        if self.tokens[self.at] != "{":
            qualifiers += self._qualifiers()
        function.type = self.code_pointer()
        function.qualifiers, function.convention, function.return_attributes = qualifiers, convention, return_attributes
        return name_at, function

    def _parameter(self) -> tuple[Type | None, Attributes, int | None]:
        """Its type, its attributes, and where its name is."""
        tokens = self.tokens
        if tokens[self.at] == "...":
            self.at += 1
            return None, {}, None
        type = self.type()
        attributes = {} if tokens[self.at][:1] == "%" else self.attributes()
        at = self.at
        if tokens[at][:1] != "%":
            return type, attributes, None
        self.at = at + 1
        return type, attributes, at

    def convention(self) -> str:
        token = self.tokens[self.at]
        if token in self.types or not token[:1].isalpha():
            return ""
        if token == "cc":
            self.at += 1
            return f"cc {self.number()}"
        if not (token.endswith("cc") or token.startswith(_CONVENTION_PREFIXES) or token.rstrip("0123456789") == "cc"):
            return ""
        start, self.at = self.at, self.at + 1
        if self.peek() == "(":
            self.skip_brackets()
        return "" if token == "ccc" else self.spelled(start)

    def attributes(self, groups: bool = False) -> Attributes:
        found: Attributes = {}
        while True:
            token = self.tokens[self.at]
            if token in ATTRIBUTES or (token[:1] == '"' and token[-1] != ":"):
                self._attribute(found)
            elif groups and token[:1] == "#" and token[1:].isdigit():
                found.update(self._group(token))
                self.at += 1
            else:
                return found

    def _group(self, token: str) -> Attributes:
        if token not in self._groups:
            at = self._definition(token)  # LLVM takes a group that is never defined to be empty
            self._groups[token] = {} if at is None else self._read_at(at, self.group_definition)
        return self._groups[token]

    def group_definition(self) -> Attributes:
        """In a group any word is taken for an attribute, so that the output of a newer LLVM can be read."""
        self.take()
        self.expect("=")
        self.expect("{")
        found: Attributes = {}
        while not self.accept("}"):
            if not (self.peek().isidentifier() or self.peek().startswith('"')):
                self.unexpected("an attribute or '}'")
            self._attribute(found)
        return found

    def _attribute(self, into: Attributes) -> None:
        start, name = self.at, self.take()
        argument: str | Type = ""
        if name[0] == '"':
            argument = self.quoted() if self.accept("=") else ""
        elif name in ("align", "alignstack") and self.peek() != "(":
            self.accept("=")
            argument = str(self.alignment())
        elif name in TYPE_ATTRIBUTES:
            self.expect("(")
            argument = self.type()
            self.expect(")")
        elif self.peek() == "(":
            self.skip_brackets()
            argument = self.spelled(start + 2, self.at - 1).replace(" :", ":")
        elif name == "nocapture":
            name, argument = "captures", "none"
        if name in _ARGUMENTS and not _ARGUMENTS[name].fullmatch(str(argument)):
            self.fail(f"the attribute {name} cannot have the argument '{argument}'", start)
        into[name] = argument


def canonical(token: str) -> str:
    """One spelling for `@f` and `@"f"`. A quoted number stays quoted, since it is a name."""
    if token[1:2] != '"':
        return token
    name = read_name(token[1:])
    return f'{token[0]}"{name}"' if (name.isascii() and name.isdigit()) or name[:1] in '"' else token[0] + name
