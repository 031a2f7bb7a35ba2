"""What the source text of a Python pass says about each of its lines."""

from __future__ import annotations

import ast
import linecache
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

_EDITS = ("replace", "set_", "erase", "move_", "insert", "unlink", "remove", "add_incoming")
_CHANGE_CONTAINERS = ("pop", "update", "clear", "append", "extend", "setdefault", "reverse", "sort", "setattr")
_COLLECTS = ("append", "appendleft", "add", "extend", "setdefault")
_BODIES = ("body", "orelse", "finalbody", "handlers", "cases")


@dataclass(eq=False, slots=True)
class Statement:
    """A simple statement, or the head of a compound one.

    Simple ones in a row are one step of the pass, which goes by the line `step`. `targets` are the names that it
    assigns alone, and `rivals` those of them that another statement of the function assigns too. `arms` are the sides
    of its conditional expressions that choose an operation. One that `collects` puts values by for later, and one
    `is_for_all` if a loop over such a collection runs it on every turn.
    """

    line: int
    step: int
    may_edit: bool = True
    reads: tuple[str, ...] = ()
    binds: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    is_literal: bool = False
    arms: list[ast.expr] = field(default_factory=list)
    collects: bool = False
    is_for_all: bool = False


def statement_at(file: str, line: int) -> Statement:
    """Where there is no source text, each line is a statement."""
    statements = _statements(file)
    return statements.get(line) or statements.setdefault(line, Statement(line, line))


@cache
def _statements(file: str) -> dict[int, Statement]:
    found: dict[int, Statement] = {}
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):  # it has changed since it was loaded
        return found
    for scope in ast.walk(tree):  # an inner function comes later, and takes its lines back
        if isinstance(scope, ast.FunctionDef | ast.Module):
            statements = dict(_in_body(scope.body))
            assigned = Counter(name for each in set(statements.values()) for name in each.targets)
            for each in statements.values():
                each.rivals = tuple(name for name in each.targets if assigned[name] > 1)
            found |= statements
    return found


def _in_body(body: list[ast.stmt], is_for_all: bool = False) -> Iterator[tuple[int, Statement]]:
    for is_compound, group in groupby(body, lambda node: any(hasattr(node, name) for name in _BODIES)):
        row = list(group)
        named = next((node for node in reversed(row) if any(map(_is_edit, ast.walk(node)))), row[-1])
        for node in row:
            own = [inner for child in _head(node) for inner in ast.walk(child)] if is_compound else [*ast.walk(node)]
            lines = [
                line for each in own for line in (getattr(each, "lineno", 0), getattr(each, "end_lineno", 0)) if line
            ]
            if lines:
                statement = _described(own, min(lines), min(lines) if is_compound else named.lineno)
                statement.is_for_all = is_for_all
                yield from ((line, statement) for line in range(min(lines), max(lines) + 1))
            for name in _BODIES if is_compound else ():
                yield from _in_body(getattr(node, name, []), _goes_through_a_collection(node))
        is_for_all &= not is_compound  # it may skip the rest


def _goes_through_a_collection(node: ast.AST) -> bool:
    """As against the IR itself, such as `block.instructions`."""
    return isinstance(node, ast.For) and all(
        each.attr in ("items", "values", "keys") or ast.unparse(each.value) == "self"
        for each in ast.walk(node.iter)
        if isinstance(each, ast.Attribute)
    )


def _head(node: ast.AST) -> list[ast.AST]:
    return [
        child
        for child in ast.iter_child_nodes(node)
        if not isinstance(child, ast.stmt | ast.match_case | ast.excepthandler)
    ]


def _described(nodes: list[ast.AST], line: int, step: int) -> Statement:
    names = [node for node in nodes if isinstance(node, ast.Name)]
    captured = [node.name for node in nodes if isinstance(node, ast.MatchAs) and node.name]
    assignments = [node for node in nodes if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr)]
    targets = [node.targets[0] if isinstance(node, ast.Assign) else node.target for node in assignments]
    sides = [side for node in nodes if isinstance(node, ast.IfExp) for side in (node.body, node.orelse)]
    return Statement(
        line,
        step,
        may_edit=any(_is_edit(node) or _called(node) in _CHANGE_CONTAINERS for node in nodes),
        reads=tuple(name.id for name in names if isinstance(name.ctx, ast.Load)),
        binds=(*captured, *(name.id for name in names if isinstance(name.ctx, ast.Store))),
        targets=tuple(target.id for target in targets if isinstance(target, ast.Name)),
        is_literal=any(_is_word(node.value) for node in assignments),
        arms=[side for side in sides if _is_word(side) or isinstance(side, ast.Call)],
        collects=any(map(_collects, nodes)),
    )


def _collects(node: ast.AST) -> bool:
    is_entry = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    return is_entry or isinstance(node, ast.Yield) or _called(node) in _COLLECTS


def _is_word(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _called(node: ast.AST) -> str:
    return str(getattr(node.func, "attr", None) or getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""


def _is_edit(node: ast.AST) -> bool:
    is_stored = isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)
    return is_stored or _called(node).startswith(_EDITS)
