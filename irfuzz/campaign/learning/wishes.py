"""What a pass asks for, read from its own code: the words that it names, and the shapes that it matches."""

from __future__ import annotations

import ast
import inspect
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle
from types import FunctionType
from typing import Any

from irfuzz import ir
from irfuzz.campaign.own_code import own_codes, own_functions
from irfuzz.generate import Strategy
from irfuzz.generate.expressions.near_copies import SHIFTS
from irfuzz.generate.expressions.patterns import compile_pattern
from irfuzz.generate.expressions.table import PLAIN_OPERATIONS
from irfuzz.ir import match

_NAMED_SHARE, _SHAPE_SHARE = 1.5, 1.5  # against 1 for all that the strategy has anyway
_STATEMENT_BOOST = 4
_STATEMENTS_FOR = {
    "load": "load overlap echo",
    "store": "store overlap joined-stores",
    "alloca": "alloca lifetime buffer",
    "globalvariable": "global",
    "called_function": "call callee",
    "clone_blocks": "callee loop",
    "loopinfo": "loop array-loop wrapping-loop",
    "branch": "diamond triangle guarded ladder",
    "phi": "diamond triangle",
    "memmove": "memcpy",
    "malloc": "heap",
}
_RATES: dict[str, tuple[Any, set[str]]] = {
    "flags": (0.5, {"flags"}),
    "attributes": (0.15, {"attributes", "return_attributes"}),
    "promises": (0.15, {"attributes", "return_attributes", "param_attributes", "metadata", "align"}),
}
_CONSTANTS = {"Int": "C", "Signed": "C", "ConstantInt": "C", "ConstantFloat": "C", "Constant": "C", "integer": "C"}
_CONSTANTS |= {"Float": "C", "AllOnes": "-1", "PowerOfTwo": "BIT"}
_ANY_OF = {"BinaryOp": "add|sub|mul|and|or|xor|shl|lshr|ashr", "Compare": "icmp", "Cast": "zext|sext|trunc"}
_SHORTHANDS = {"not_": "(xor {} -1)", "neg": "(sub 0 {})"}


@dataclass(frozen=True, slots=True)
class Wishes:
    """`words` are in lower case. `shapes` are patterns, as in a strategy file."""

    words: frozenset[str]
    shapes: tuple[str, ...]

    def granted(self, strategy: Strategy) -> Strategy:
        """A strategy with more of what the pass asks for, but no type that it did not have."""
        named = [name for name, each in PLAIN_OPERATIONS.items() if name in self.words and each.group != "approximate"]
        had = sum(strategy.operations.values()) / 3  # about what competes for one sort of value
        operations = dict(strategy.operations)
        for name in named:
            operations[name] = operations.get(name, 0) + had * _NAMED_SHARE / len(named)
        patterns = {**strategy.patterns, **{shape: had * _SHAPE_SHARE / len(self.shapes) for shape in self.shapes}}
        asked = {name for word in self.words for name in (word, *_STATEMENTS_FOR.get(word, "").split())}
        statements = {name: n * (_STATEMENT_BOOST if name in asked else 1) for name, n in strategy.statements.items()}
        smallest, largest = strategy.size
        size = max(smallest // 2, 2), max(largest // 2, smallest)  # what is wanted comes sooner, and small is quick
        if "branch" in self.words and strategy.statements.get("guard"):  # so it has branches, if only a few
            statements["informed"] = sum(statements.values()) / 5
        for key, (rate, words) in _RATES.items():
            if self.words & words:
                strategy = replace(strategy, **{key: max(getattr(strategy, key), rate)})
        return replace(
            strategy, size=size, favoured=self.words, operations=operations, patterns=patterns, statements=statements
        )


def wishes_of(entry: object) -> Wishes:
    words: set[str] = set()
    shapes: dict[str, None] = {}
    for code in own_codes(entry):
        words.update(name.rstrip("_") for name in code.co_names)
        words.update(_strings(code.co_consts))
    for function in own_functions(entry):
        words.update(_strings([function.__globals__.get(name) for name in function.__code__.co_names]))
        with suppress(OSError, SyntaxError):  # no source, or a lambda in the middle of a statement
            shapes |= dict.fromkeys(_shapes_in(ast.parse(textwrap.dedent(inspect.getsource(function)))))
        shapes |= dict.fromkeys(_shapes_at_top(function))
    return Wishes(frozenset(word.lower().removeprefix("llvm.") for word in words), tuple(filter(_is_valid, shapes)))


def _strings(held: object, depth: int = 3) -> Iterator[str]:
    if isinstance(held, str):
        yield held
    elif depth and isinstance(held, tuple | list | set | frozenset | dict):
        for each in held:
            yield from _strings(each, depth - 1)


def _shapes_at_top(function: FunctionType) -> Iterator[str]:
    """Patterns are often built once, beside the function that uses them."""
    with suppress(OSError, SyntaxError):
        if any(each is match or isinstance(each, match.Pattern) for each in function.__globals__.values()):
            for statement in ast.parse("".join(inspect.findsource(function)[0])).body:
                if isinstance(statement, ast.Assign | ast.AnnAssign):
                    yield from _shapes_in(statement)


def _is_valid(shape: str) -> bool:
    try:
        compile_pattern(shape, shape)
    except ValueError:
        return False
    return True


def _shapes_in(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.match_case):
        options = node.pattern.patterns if isinstance(node.pattern, ast.MatchOr) else [node.pattern]
        yield from (_Shape(node.guard).of_case(option) for option in options)
    elif isinstance(node, ast.Call) and (shape := _Shape(None).of_call(node)).count("(") > 1:
        yield shape
        return
    for child in ast.iter_child_nodes(node):
        yield from _shapes_in(child)


def _last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


class _Shape:
    """Writes one pattern. Names that a guard compares for sameness become one variable."""

    def __init__(self, guard: ast.expr | None) -> None:
        self._letters, self._constants = cycle("xyzuvw"), cycle("CDEFGH")
        self._variables: dict[str, str] = {}
        self._same: dict[str, str] = {}
        for node in ast.walk(guard) if guard else ():
            if isinstance(node, ast.Compare):
                for link in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
                    match link:
                        case ast.Name(first), ast.Is() | ast.Eq(), ast.Name(second):
                            self._same[second] = self._same.get(first, first)

    def _variable(self, name: str, is_constant: bool = False) -> str:
        return self._variables.setdefault(
            self._same.get(name, name), next(self._constants if is_constant else self._letters)
        )

    def of_case(self, node: ast.pattern) -> str:
        match node:
            case ast.MatchAs(pattern=ast.pattern() as inner) | ast.MatchOr([inner, *_]):
                return self.of_case(inner)
            case ast.MatchAs(name=str(name)):
                return self._variable(name)
            case ast.MatchClass():
                return self._of_class(node)
        return "_"

    def _of_class(self, node: ast.MatchClass) -> str:
        name, parts = _last_name(node.cls), list(node.patterns)
        if name in _CONSTANTS:
            match parts:
                case [ast.MatchValue(number)]:
                    return ast.unparse(number)
                case [ast.MatchAs(name=str(bound))] if _CONSTANTS[name] == "C":
                    return self._variable(bound, is_constant=True)
            return next(self._constants) if _CONSTANTS[name] == "C" else _CONSTANTS[name]
        given = dict(zip(node.kwd_attrs, node.kwd_patterns, strict=True))
        head = _choices(given.get("opcode")) or _ANY_OF.get(name, name.lower())
        if head.partition("|")[0] not in PLAIN_OPERATIONS:
            return "_"
        predicate = given.get("predicate") or (parts.pop(0) if parts and head in ("icmp", "fcmp") else None)
        if parts and isinstance(parts[0], ast.MatchSequence):
            parts = parts[0].patterns
        elif not parts and given.keys() & {"lhs", "rhs", "value"}:
            names = ("value",) if "value" in given else ("lhs", "rhs")
            parts = [given.get(each, ast.MatchAs()) for each in names]
        return _node([head, _choices(predicate)], list(map(self.of_case, parts)))

    def of_call(self, node: ast.expr) -> str:
        match node:
            case ast.Name(name):
                return self._variable(name, is_constant=name.upper().startswith(("C", "K", "N")))
            case ast.Constant(int()) | ast.UnaryOp(ast.USub(), ast.Constant(int())):
                return ast.unparse(node)
            case ast.BinOp(first, ast.BitOr()):
                return self.of_call(first)
            case ast.Call(ast.Attribute(inner, "one_use" | "where" | "named" | "match")):
                return self.of_call(inner)
            case ast.Call(function, args):
                name = _last_name(function)
                words = [each.value for each in args if isinstance(each, ast.Constant) and isinstance(each.value, str)]
                operands = [self.of_call(each) for each in args[len(words) :]]
                if name in _SHORTHANDS and len(operands) == 1:
                    return _SHORTHANDS[name].format(*operands)
                head = words if name in ("op", "intrinsic") else [name.rstrip("_"), *words]
                if head and head[0] in PLAIN_OPERATIONS and hasattr(match, name):
                    flags = [each.value.value for each in node.keywords if isinstance(each.value, ast.Constant)]
                    return _node([*head, *map(str, flags)], operands)
                return _CONSTANTS.get(name, "_")
        return "_"


def _node(words: list[str], operands: list[str]) -> str:
    if words[0] not in ir.OPCODES and (intrinsic := ir.INTRINSICS.get(words[0])):  # immediates are the generator's
        operands = operands[: sum(not letter.endswith("!") for letter in intrinsic.params)]
    if words[0] in SHIFTS and len(operands) == 2 and len(operands[1]) == 1 and operands[1].isupper():
        operands = [operands[0], "ST"[ord(operands[1]) % 2]]  # any other constant is mostly too large
    return f"({' '.join(filter(None, words + operands))})"


def _choices(node: ast.pattern | None) -> str:
    found = [each.value for each in ast.walk(node) if isinstance(each, ast.Constant)] if node else []
    return "|".join(map(str, found))
