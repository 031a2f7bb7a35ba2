"""Watching a pass ask for something and not get it: an opcode, a flag, an attribute, a number, the same value twice.

This run is on a copy, in a child, and gives only hints. So it may do what the pass could notice, such as put
stand-ins in the place of flags and attributes.
"""

from __future__ import annotations

import ast
import operator
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial, reduce
from types import FunctionType
from typing import Any, NamedTuple, TypeVar

from irfuzz import ir
from irfuzz.check.subjects.probes import Probed, Prober
from irfuzz.check.subjects.trails import Recorder
from irfuzz.generate.expressions.table import PLAIN_OPERATIONS
from irfuzz.generate.mutation.granting import Promise, Tie, Want, values_of
from irfuzz.ir import match

T = TypeVar("T")
Miss = tuple[ir.Value, object]

_OPERATORS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, held: item in held,
    ast.NotIn: lambda item, held: item not in held,
}
_MOST_ASKS = 400
_MOST_OPTIONS = 12
_MOST_MISSES = 4  # in one `case`; with more it is no near miss


class Ask(NamedTuple):
    """At a `site` in its code, the pass wanted something else of the value at an index of `values_of`."""

    site: object
    place: int
    want: Want


class _Asker(Prober):
    """Also routes comparisons, `isinstance` and the subjects of `match` through the listener."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: dict[int, type[ast.cmpop]] = {}
        self.patterns: dict[int, list[tuple[int, ast.pattern]]] = {}

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        sides = [self.visit(each) for each in (node.left, *node.comparators)]
        links = []
        for index, op in enumerate(node.ops):
            self.operators[site := self.number(node) + 2 * index] = type(op)
            links.append(self.call(node, "compare", site, deepcopy(sides[index]), sides[index + 1]))
        return ast.copy_location(ast.BoolOp(ast.And(), links), node) if len(links) > 1 else links[0]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match probed := super().visit_Call(node):
            case ast.Call(ast.Name("isinstance"), [value, kind]):
                return self.call(node, "is_instance", self.number(node), value, kind)
        return probed

    def visit_Match(self, node: ast.Match) -> ast.AST:
        self.patterns[self.number(node)] = [(self.number(case.pattern), case.pattern) for case in node.cases]
        super().visit_Match(node)
        node.subject = self.call(node.subject, "matching", self.number(node), node.subject)
        return node


class _Promises(dict[str, Any]):
    """Attributes or metadata that tell of each name that they lack."""

    tell: Callable[[object], None]

    def __contains__(self, name: object) -> bool:
        if not (has := super().__contains__(name)):
            self.tell(name)
        return has

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def pop(self, name: str, *default: Any) -> Any:
        return super().pop(name) if name in self or not default else default[0]


class _Flags(frozenset[str]):
    tell: Callable[[object], None]

    def __contains__(self, name: object) -> bool:
        if not (has := super().__contains__(name)):
            self.tell(name)
        return has


def _options(held: object) -> list[Any]:
    is_many = isinstance(held, tuple | list | set | frozenset | dict) and not isinstance(held, _Promises | _Flags)
    plain = [each for each in held if isinstance(each, str | int | ir.Type)] if is_many else [held]  # type: ignore[attr-defined]
    return sorted(plain, key=str)[:_MOST_OPTIONS]


def _names(inst: ir.Value) -> tuple[str, ...]:
    if isinstance(inst, ir.Call):
        return (inst.intrinsic.name, inst.callee.name) if inst.intrinsic else (inst.tail,)
    if isinstance(inst, ir.Compare):
        return (inst.predicate,)
    return (inst.opcode,) if isinstance(inst, ir.Instruction) else ()


class Listener(Recorder):
    """`ties` holds the comparisons that had equal numbers on their two sides.

    `looked_for` has each operation that the pass looked for in vain, with the place of the value that it looked at.
    """

    def __init__(self, functions: Iterable[FunctionType]) -> None:
        super().__init__()
        self._asker = _Asker()
        self._probed = Probed(functions, self._asker, self)
        self._places: dict[int, int] = {}
        self._named: dict[str, list[ir.Value]] = {}
        self.asks: dict[Ask, None] = {}
        self.looked_for: dict[tuple[int, str], None] = {}
        self.ties: set[object] = set()

    @contextmanager
    def listening(self, function: ir.Function) -> Iterator[None]:
        values = values_of(function)
        self.asks, self.looked_for, self.ties, self._named = {}, {}, set(), {}
        self._places = {id(value): place for place, value in enumerate(values)}
        for value in values:
            self._plant(value)
            for name in _names(value):
                self._named.setdefault(name, []).append(value)
        match.listeners.append(self._missed_pattern)
        try:
            with self._probed.in_place():
                yield
        finally:
            match.listeners.pop()

    def _ask(self, site: object, value: object, want: Want) -> None:
        if (place := self._places.get(id(value))) is not None and len(self.asks) < _MOST_ASKS:
            self.asks[Ask(site, place, want)] = None
        self._look_for(value, want)

    def _look_for(self, value: object, want: object) -> None:
        name = want.removeprefix("llvm.") if isinstance(want, str) else getattr(want, "__name__", "").lower()
        if name in PLAIN_OPERATIONS and id(value) in self._places:
            self.looked_for[self._places[id(value)], name] = None

    def _plant(self, owner: ir.Value) -> None:
        def stand_in(made: Any, field: str | int) -> Any:
            made.tell = lambda name: self._ask(field, owner, Promise(field, str(name)))
            return made

        if isinstance(owner, ir.Instruction):
            owner.flags = stand_in(_Flags(owner.flags), "flags")
            owner.metadata = stand_in(_Promises(owner.metadata), "metadata")
        if isinstance(owner, ir.Call):
            owner.param_attributes = [stand_in(_Promises(each), i) for i, each in enumerate(owner.param_attributes)]
        for field in ("attributes", "return_attributes") if not isinstance(owner, ir.GlobalVariable) else ():
            if hasattr(owner, field):
                setattr(owner, field, stand_in(_Promises(getattr(owner, field)), field))

    def compare(self, site: int, left: Any, right: Any) -> Any:
        pairs = [(left, each) for each in _options(right)] + [(right, left)] * isinstance(right, str)
        if isinstance(left, tuple | list) and isinstance(right, tuple | list):
            pairs += list(zip(left, right, strict=False))[:_MOST_OPTIONS]
        for flags, named in (left, right), (right, left):
            if isinstance(flags, _Flags) and isinstance(named, set | frozenset):
                for name in sorted(frozenset(named).difference(flags), key=str):
                    flags.tell(name)
        for had, wanted in pairs:
            if type(had) is int and type(wanted) is int:
                if had == wanted:
                    self.ties.add(site)
                elif len(self.asks) < _MOST_ASKS:
                    self.asks[Ask(site, 0, Tie(had, wanted))] = None
            elif isinstance(had, str) and isinstance(wanted, str) and had != wanted:
                for value in self._named.get(had, ()):
                    self._ask(site, value, wanted)
            elif isinstance(had, ir.IntType) and isinstance(wanted, ir.IntType) and had is not wanted:
                self.asks[Ask(site, 0, Tie(had.width, wanted.width))] = None
            elif isinstance(had, ir.IntType) and isinstance(wanted, ir.Type):
                self._want(site, had, type(wanted))
            elif isinstance(had, ir.Value) and isinstance(wanted, ir.Value) and had is not wanted:
                self._want(site, had, wanted)
                self._want(site, wanted, had)
        return _OPERATORS[self._asker.operators[site]](left, right)

    def is_instance(self, site: int, value: object, kind: Any) -> bool:
        if not (holds := isinstance(value, kind)):
            for each in kind if isinstance(kind, tuple) else getattr(kind, "__args__", (kind,)):
                self._want(site, value, each)
        return holds

    def _want(self, site: object, value: object, wanted: object) -> None:
        if isinstance(wanted, frozenset):
            for flag in sorted(wanted):
                self._ask(site, value, Promise("flags", flag))
        elif isinstance(value, ir.IntType) and wanted in (ir.FloatType, ir.VectorType) and isinstance(wanted, type):
            self.asks[Ask(site, 0, wanted)] = None
        elif isinstance(wanted, ir.Value):
            if (place := self._places.get(id(wanted))) is not None:
                self._ask(site, value, (place,))
        elif isinstance(wanted, str | int) or (isinstance(wanted, type) and issubclass(wanted, ir.Value)):
            self._ask(site, value, wanted)

    def _missed_pattern(self, pattern: match.Pattern, root: ir.Value, value: ir.Value, wanted: object) -> None:
        if value is not root or not isinstance(wanted, str) or wanted in ir.ICMP_PREDICATES:
            caller = sys._getframe(2)
            self._want((caller.f_code.co_name, caller.f_lineno), value, wanted)
        self._look_for(value, wanted)

    def matching(self, number: int, subject: T) -> T:
        frame = sys._getframe(1)
        look_up = partial(_look_up, frame.f_globals | frame.f_locals)
        for site, pattern in self._asker.patterns[number] if id(subject) in self._places else ():
            assert isinstance(subject, ir.Value)
            if len(misses := list(_misses(pattern, subject, subject, look_up))) <= _MOST_MISSES:
                for value, wanted in misses[:1]:
                    if value is not subject or not isinstance(wanted, type):  # else it is no near miss
                        self._want(site, value, wanted)
                    self._look_for(value, wanted)
        return subject


def _look_up(names: dict[str, object], node: ast.expr) -> object:
    first, *others = ast.unparse(node).split(".")
    return reduce(lambda held, name: getattr(held, name, None), others, names.get(first))


def _misses(node: ast.pattern, held: Any, owner: ir.Value, look_up: Callable[[ast.expr], object]) -> Iterator[Miss]:
    """Each part of `held`, which is or belongs to `owner`, that does not fit the pattern of a `case`."""
    owner = held if isinstance(held, ir.Value) else owner
    match node:
        case ast.MatchAs(pattern=ast.pattern() as inner):
            yield from _misses(inner, held, owner, look_up)
        case ast.MatchOr(options):
            ways = [list(_misses(option, held, owner, look_up)) for option in options]
            yield from min(ways, key=lambda way: (bool(way) and way[0][0] is owner, len(way)))
        case ast.MatchValue(ast.Constant() | ast.UnaryOp() as literal) if held != ast.literal_eval(literal):
            yield owner, ast.literal_eval(literal)
        case ast.MatchSequence(parts) if isinstance(held, Sequence) and len(held) == len(parts):
            for part, member in zip(parts, held, strict=True):
                yield from _misses(part, member, owner, look_up)
        case ast.MatchClass() if isinstance(kind := look_up(node.cls), type):
            if not isinstance(held, kind):
                yield owner, kind
                return
            names = [*getattr(kind, "__match_args__", ())[: len(node.patterns)], *node.kwd_attrs]
            for name, part in zip(names, node.patterns + node.kwd_patterns, strict=False):
                yield from _misses(part, getattr(held, name, None), owner, look_up)
