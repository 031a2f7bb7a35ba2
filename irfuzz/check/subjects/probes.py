"""Compiling the functions of a Python pass once more, with a call before each statement and around each condition.

That slows a pass by about half, where tracing its bytecode slows it tenfold. The copy has the same lines and names,
and is made only if the source on disk still compiles to the code that is running.
"""

from __future__ import annotations

import ast
import linecache
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

Node = TypeVar("Node", bound=ast.AST)
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

_LISTENER = "\0the listener"  # a constant that stands for it, so that the pass's globals gain no name
_MOST_NEAR_MISSES = 2  # levels of a nested pattern


class Fork(NamedTuple):
    """A condition or a `case` that the author wrote. Its number is the branch that it holds; one more, that not."""

    file: str
    line: int
    column: int
    text: str
    is_case: bool


class Prober(ast.NodeTransformer):
    """Adds calls of the listener: `line` and `fork`, and for a loop `enter`, `turn` at each round, and `leave`."""

    def __init__(self) -> None:
        self.lines: set[tuple[str, int]] = set()
        self.forks: dict[int, Fork] = {}
        self.numbers: set[int] = set()
        self._file = self._scope = ""
        self._wanted: set[tuple[str, int]] = set()

    def probe(self, tree: ast.Module, file: str, codes: Iterable[CodeType]) -> None:
        self._file, self._wanted = file, {(code.co_name, code.co_firstlineno) for code in codes}
        pending: list[ast.AST] = [tree]
        for node in pending:
            if isinstance(node, Definition) and _key(node) in self._wanted:
                self._scope = _key(node)[0]
                decorators = vars(node).pop("decorator_list", [])  # they ran when it was defined, and never again
                vars(self.visit(node)).update(decorator_list=decorators)
                pending += decorators
            else:
                pending += ast.iter_child_nodes(node)
        ast.fix_missing_locations(tree)

    def number(self, node: ast.expr | ast.stmt | ast.pattern) -> int:
        """The same in every process, wherever the file lies."""
        place = self._scope, type(node).__name__, node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
        self.numbers.add(number := crc32(repr(place).encode()) << 1)
        return number

    def call(self, place: ast.AST, method: str, *args: Any) -> ast.expr:
        given = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in args]
        return ast.copy_location(ast.Call(ast.Attribute(ast.Constant(_LISTENER), method, ast.Load()), given, []), place)

    def _line(self, node: ast.expr | ast.stmt) -> ast.expr:
        self.lines.add((self._file, node.lineno))
        return self.call(node, "line", (self._file, node.lineno))

    def _fork(self, node: ast.expr | ast.pattern) -> int:
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        text = linecache.getline(self._file, node.lineno).encode()[node.col_offset : end].decode().strip()
        fork = Fork(self._file, node.lineno, node.col_offset, text, isinstance(node, ast.pattern))
        self.forks[self.number(node)] = fork
        return self.number(node)

    def _test(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.Constant():
                return node
            case ast.BoolOp():
                node.values = list(map(self._test, node.values))
                return node
            case ast.UnaryOp(ast.Not()):
                node.operand = self._test(node.operand)
                return node
        return self.call(node, "fork", self._fork(node), self.visit(node))

    def generic_visit(self, node: Node) -> Node:
        for name, held in ast.iter_fields(node):
            if name in ("test", "guard") and held is not None and not isinstance(node, ast.Assert):
                setattr(node, name, self._test(held))
            elif name == "ifs":
                setattr(node, name, list(map(self._test, held)))
            elif isinstance(held, ast.expr):
                setattr(node, name, self.visit(held))
            elif isinstance(held, list) and not isinstance(node, ast.JoinedStr):
                setattr(node, name, [made for each in held for made in self._with_probe(each)])
        return node

    def _with_probe(self, node: object) -> list[object]:
        if not isinstance(node, ast.AST) or isinstance(node, ast.pattern):
            return [node]
        if not isinstance(node, ast.stmt) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            return [self.visit(node)]
        return [ast.copy_location(ast.Expr(self._line(node)), node), self.visit(node)]

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = ast.copy_location(ast.BoolOp(ast.Or(), [self._line(node.body), self.visit(node.body)]), node.body)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        """As a value, its last operand is not tested."""
        last = node.values[-1]
        node.values = [
            *map(self._test, node.values[:-1]),
            self.call(last, "gives", self.number(last), self.visit(last)),
        ]
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node).body.insert(0, ast.Expr(self.call(node, "fork", self.number(node), True)))
        if any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(node)):  # its rounds do not nest
            return node
        node.body.insert(0, ast.Expr(self.call(node, "turn")))
        return ast.copy_location(ast.With([ast.withitem(ast.Constant(_LISTENER))], [node]), node)

    visit_While = visit_For

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match self.generic_visit(node):
            case ast.Call(ast.Name("any" | "all" | "sum" | "next"), [ast.GeneratorExp() as loop, *_]):
                return self._as_loop(node, loop)
        return node

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        return self._as_loop(self.generic_visit(node), node)

    def _as_loop(self, node: ast.expr, loop: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        loop.generators[-1].ifs.insert(0, self.call(node, "turn"))
        return self.call(node, "leave", self.call(node, "enter"), node)

    def visit_Match(self, node: ast.Match) -> ast.AST:
        """After each case come those that note that it was passed and how nearly it fitted, and are never taken."""
        cases = []
        for case in self.generic_visit(node).cases:
            cases.append(case)
            if case.guard or not _takes_all(case.pattern):
                number = self.number(case.pattern) if _takes_all(case.pattern) else self._fork(case.pattern)
                matched = self.call(case.pattern, "fork", number, True)
                case.guard = ast.BoolOp(ast.And(), [matched, case.guard]) if case.guard else matched
                passed = ast.match_case(ast.MatchAs(), self.call(case.pattern, "fork", number, False), [ast.Pass()])
                cases.append(passed)
                for depth in range(1, min(_depth(case.pattern), _MOST_NEAR_MISSES + 1)):
                    self.numbers.add(near := number + 2 * depth)
                    note = self.call(case.pattern, "fork", near, False)
                    cases.append(ast.match_case(_outline(case.pattern, depth), note, [ast.Pass()]))
        node.cases = cases
        return node


def _depth(node: ast.AST) -> int:
    return isinstance(node, ast.MatchClass) + max(map(_depth, ast.iter_child_nodes(node)), default=0)


def _outline(node: ast.pattern, depth: int) -> ast.pattern:
    """The classes of a pattern down to a depth. It binds no name."""
    match node:
        case ast.MatchAs(pattern=ast.pattern() as inner):
            return _outline(inner, depth)
        case ast.MatchClass(kind, parts, names, named) if depth:
            parts, named = ([_outline(each, depth - 1) for each in some] for some in (parts, named))
            return ast.MatchClass(kind, parts, names, named)
        case ast.MatchSequence(parts) if not any(isinstance(each, ast.MatchStar) for each in parts):
            return ast.MatchSequence([_outline(each, depth) for each in parts])
        case ast.MatchOr(options) if not any(map(_takes_all, outlines := [_outline(each, depth) for each in options])):
            return ast.MatchOr(outlines)
    return ast.MatchAs()


def _takes_all(pattern: ast.pattern) -> bool:
    if isinstance(pattern, ast.MatchOr):
        return _takes_all(pattern.patterns[-1])
    return isinstance(pattern, ast.MatchAs) and (pattern.pattern is None or _takes_all(pattern.pattern))


def _key(node: Definition) -> tuple[str, int]:
    if isinstance(node, ast.Lambda):
        return "<lambda>", node.lineno
    return node.name, min(each.lineno for each in (node, *node.decorator_list))


def with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_nested(constant)


def _compiled(tree: ast.Module, file: str) -> CodeType:
    with warnings.catch_warnings(action="ignore"):  # the author has seen them, when the file was imported
        return compile(tree, file, "exec", dont_inherit=True)


def _twin(code: CodeType, module: CodeType) -> CodeType | None:
    """Lambdas may share a line, so the one that stands most in the same columns."""
    name, places = (code.co_qualname, code.co_firstlineno, code.co_freevars), set(code.co_positions())
    alike = [each for each in with_nested(module) if (each.co_qualname, each.co_firstlineno, each.co_freevars) == name]
    return max(alike, key=lambda each: len(places.intersection(each.co_positions())), default=None)


def _is_source_of(fresh: CodeType | None, running: CodeType) -> bool:
    def parts(code: CodeType) -> set[object]:
        codes = list(with_nested(code))
        constants = {repr(held) for each in codes for held in each.co_consts if not isinstance(held, CodeType | str)}
        return constants | {name for each in codes for name in each.co_names} - {"AssertionError"}

    if fresh is None or fresh == running:
        return fresh is not None
    return "@pytest_ar" in (has := parts(running)) and parts(fresh) <= has  # pytest has rewritten its asserts


def _listening(code: CodeType, listener: object) -> CodeType:
    def replaced(held: object) -> object:
        if isinstance(held, CodeType):
            return _listening(held, listener)
        return listener if isinstance(held, str) and held == _LISTENER else held

    return code.replace(co_consts=tuple(map(replaced, code.co_consts)))


class Probed:
    """Functions, and their code with probes that call `listener`. One with no source to be had stays as it is."""

    def __init__(self, functions: Iterable[FunctionType], prober: Prober, listener: object) -> None:
        self._codes: list[tuple[FunctionType, CodeType, CodeType]] = []
        by_file: dict[str, list[FunctionType]] = {}
        for function in functions:
            by_file.setdefault(function.__code__.co_filename, []).append(function)
        for file, members in by_file.items():
            linecache.checkcache(file)
            try:
                tree = ast.parse("".join(linecache.getlines(file, members[0].__globals__)))
                plain = _compiled(tree, file)
            except (SyntaxError, ValueError):
                continue
            members = [each for each in members if _is_source_of(_twin(each.__code__, plain), each.__code__)]
            prober.probe(tree, file, [each.__code__ for each in members])
            probed = _listening(_compiled(tree, file), listener)
            self._codes += [(each, each.__code__, twin) for each in members if (twin := _twin(each.__code__, probed))]

    @contextmanager
    def in_place(self) -> Iterator[None]:
        for function, _, probed in self._codes:
            function.__code__ = probed
        try:
            yield
        finally:
            for function, own, _ in self._codes:
                function.__code__ = own
