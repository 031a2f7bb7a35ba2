"""Patterns: expression trees written as `(sub (or x y) (and x y))`, generated with near misses.

A node is an operation, any predicate or flags, and its operands; `a|b` is a choice, made once for the whole
pattern. The leaves are in docs/strategies.md.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, cast

from irfuzz import ir
from irfuzz.errors import nearest
from irfuzz.generate import constants
from irfuzz.generate.expressions.near_copies import RELATIVES, takes_flags
from irfuzz.generate.expressions.operations import extend_bool, operand
from irfuzz.generate.expressions.table import PLAIN_OPERATIONS
from irfuzz.generate.generator import Generator, Hole, Holes, Operation
from irfuzz.generate.sorts import Sort, sort_of, width_of

MAX_DEPTH = 20
_PREDICATES = frozenset(ir.ICMP_PREDICATES + ir.FCMP_PREDICATES[1:-1])
_FLAGS = frozenset(flag for opcode in ir.OPCODES.values() for flag in opcode.flags)
_COMMUTATIVE = frozenset(name for name, opcode in ir.OPCODES.items() if opcode.commutative)
_CONDITIONS = ("p", "q", "r")
_CONSTANT = re.compile(r"(?P<unary>[-~]?)(?P<name>[A-Z]+|\d+(\.\d+)?)(?P<offset>[-+]([A-Z]+|\d+))?")
_FIXED: dict[str, Callable[[int], int]] = {
    "W": lambda width: width,
    "MIN": lambda width: 1 << width - 1,
    "MAX": lambda width: (1 << width - 1) - 1,
}
_FROM_BIT: dict[str, Callable[[int], int]] = {  # S and T are shift amounts, and these go with S
    "BIT": lambda amount: 1 << amount,
    "LOW": lambda amount: (1 << amount) - 1,
}


class _Node(NamedTuple):
    fill: Hole
    sorts: frozenset[Sort]
    operations: tuple[Operation, ...]


_NUMBERS: frozenset[Sort] = frozenset({"int", "bool", "float"})


def _variable(name: str, g: Generator, type: ir.Type) -> ir.Value:
    bindings = g.bindings
    bound = bindings.get((name, type))
    if bound is None:
        bound = g.value(type, 24 if name in _CONDITIONS else 150)
        if bound in bindings.values():
            bound = g.argument(type) if g.has_room_for_arguments else g.other_than(bound)
        bindings[name, type] = bound
    elif g.byte() >= g.miss_from and g.byte() >= 160:
        return g.operand(type)
    return cast(ir.Value, bound)


def _lanes(g: Generator, name: str, type: ir.Type) -> list[int]:
    count = type.count if isinstance(type, ir.VectorType) else 1
    if name.isdecimal() or name in _FIXED:
        return [int(name) if name.isdecimal() else _FIXED[name](width_of(type))] * count
    if name in _FROM_BIT:
        return [_FROM_BIT[name](amount) for amount in _lanes(g, "S", type)]
    if (name, type) not in g.bindings:
        draw = constants.shift_amount if name in ("S", "T") else constants.any_integer
        g.bindings[name, type] = constants.draw_lanes(g, type, draw)
    return cast(list[int], g.bindings[name, type])


def _constant(unary: str, name: str, offset: str, g: Generator, type: ir.Type) -> ir.Value:
    if g.byte() >= g.miss_from or sort_of(type) == "pointer":
        return g.constant(type)
    if sort_of(type) == "float":
        return _float_constant(unary, name, g, type)
    lanes = _lanes(g, name.partition(".")[0], type)
    if unary:
        lanes = [-lane - (unary == "~") for lane in lanes]
    if offset:
        sign = 1 if offset[0] == "+" else -1
        lanes = [lane + sign * other for lane, other in zip(lanes, _lanes(g, offset[1:], type), strict=True)]
    g.numbers.append(lanes[0])
    mask = (1 << width_of(type)) - 1
    return constants.with_gaps(g, type, [lane & mask for lane in lanes])


def _float_constant(unary: str, name: str, g: Generator, type: ir.Type) -> ir.Value:
    if name[0].isdecimal() or name == "INF":
        number = float(name) if type.scalar is not ir.HALF or float(name) < 65520 else float("inf")
        lanes = constants.draw_lanes(g, type, lambda _, scalar: constants.float_bits(scalar, number))
    else:
        drawn = constants.draw_lanes(g, type, constants.any_float)
        lanes = cast(list[int], g.bindings.setdefault((name, type), drawn))
    return constants.with_gaps(g, type, [lane ^ bool(unary) << width_of(type) - 1 for lane in lanes])


def _leaf(word: str) -> _Node:
    if "|" in word:
        options = [_leaf(option) for option in word.split("|")]
        return _Node(lambda g, type: options[_choice(g, word) % len(options)].fill(g, type), options[0].sorts, ())
    if word == "_":
        return _Node(operand, _NUMBERS, ())
    if len(word) == 1 and word.islower():
        return _Node(partial(_variable, word), frozenset({"bool"}) if word in _CONDITIONS else _NUMBERS, ())
    if match := _CONSTANT.fullmatch(word):
        return _Node(partial(_constant, match["unary"], match["name"], match["offset"] or ""), _NUMBERS, ())
    raise ValueError(f"'{word}' is not a variable, a constant, a predicate or a flag")


def _choice(g: Generator, word: str) -> int:
    return cast(int, g.bindings.setdefault((word, ir.VOID), g.byte()))


def _operation(name: str, operand_count: int) -> Operation:
    if name not in PLAIN_OPERATIONS:
        raise ValueError(f"there is no operation '{name}'.{nearest(name, PLAIN_OPERATIONS)}")
    if operand_count > len(PLAIN_OPERATIONS[name].holes):
        raise ValueError(f"'{name}' takes at most {len(PLAIN_OPERATIONS[name].holes)} operands, not {operand_count}")
    return PLAIN_OPERATIONS[name]


def _node(head: str, words: list[str], children: list[_Node]) -> _Node:
    operations = [_operation(name, len(children)) for name in head.split("|")]
    predicates = next((word for word in words if word.split("|")[0] in _PREDICATES), "")
    flags = [word for word in words if word != predicates]
    given = tuple(child.fill for child in children)
    of_bool = bool(children) and children[0].sorts == {"bool"}

    def fill(g: Generator, type: ir.Type) -> ir.Value:
        operation = operations[_choice(g, head) % len(operations) if len(operations) > 1 else 0]
        missed = g.byte() >= g.miss_from
        if missed and operation.name in RELATIVES:
            operation = PLAIN_OPERATIONS[g.pick(RELATIVES[operation.name])]
        if sort_of(type) not in operation.sorts:
            return g.leaf(type)
        holes, before = given + operation.holes[len(given) :], g.count
        if of_bool and operation.name in ("zext", "sext"):
            made = extend_bool(operation.name, g, type, holes)
        else:
            made = operation.build(g, type, holes)
        if isinstance(made, ir.Instruction) and made.name == f"v{g.count}" and g.count > before:
            if words and not missed:
                _adjust(g, made, predicates, flags)
            if made.opcode in _COMMUTATIVE and made.operands[1]._users is not None and g.byte() >= 176:
                made.operands = made.operands[::-1]
        return made or g.leaf(type)

    sorts = frozenset(operations[0].sorts)
    if ir.OPCODES.get(operations[0].name) and ir.OPCODES[operations[0].name].shape in ("binary", "unary", "select"):
        for child in children[operations[0].name == "select" :]:
            sorts &= child.sorts
    return _Node(fill, sorts, (*operations, *(each for child in children for each in child.operations)))


def _adjust(g: Generator, inst: ir.Instruction, predicates: str, flags: list[str]) -> None:
    """Give an instruction the predicate and flags that its pattern names."""
    opcode = ir.OPCODES[inst.opcode]
    if predicates and isinstance(inst, ir.Compare):
        options = predicates.split("|")
        predicate = options[_choice(g, predicates) % len(options)]
        if predicate in (ir.ICMP_PREDICATES if inst.opcode == "icmp" else ir.FCMP_PREDICATES):
            inst.predicate = predicate
    for word in flags:
        options = word.split("|")
        flag = options[_choice(g, word) % len(options)]
        if takes_flags(inst) and opcode.flags.get(flag, ir.LATEST_RELEASE + 1) <= g.strategy.release:
            inst.flags |= {flag}


def _parse(tokens: list[str], depth: int) -> _Node:
    """Takes tokens from the end of the list."""
    if depth > MAX_DEPTH:
        raise ValueError(f"it is nested more than {MAX_DEPTH} deep")
    token = tokens.pop()
    if token != "(":
        return _leaf(token)
    head, words, children = tokens.pop(), [], []
    while tokens[-1] != ")":
        if set(tokens[-1].split("|")) <= _PREDICATES | _FLAGS:
            words.append(tokens.pop())
        else:
            children.append(_parse(tokens, depth + 1))
    tokens.pop()
    return _node(head, words, children)


@cache
def compile_pattern(name: str, text: str) -> Operation:
    """Raises ValueError, with the reason, if the text is not a pattern."""
    tokens = re.findall(r"[()]|[^\s()]+", text)[::-1]
    try:
        root = _parse(tokens, 0)
    except IndexError:
        raise ValueError("a ')' is missing") from None
    if tokens or not root.operations:
        raise ValueError("it must be one operation in parentheses, such as (add x 1)")
    if not root.sorts:
        raise ValueError("its operands are of the wrong types")

    def build(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
        outer = g.bindings, g.focus, g.depth
        g.bindings, g.depth = {}, min(g.depth, 1)
        if type.scalar is not ir.I1:
            g.focus = type.scalar
        made = root.fill(g, type)
        g.bindings, g.focus, g.depth = outer
        return made

    sorts: dict[Sort, float] = {sort: 1 for sort in ("int", "bool", "float") if sort in root.sorts}
    if len(sorts) > 1:
        sorts.pop("bool", None)
    needs = tuple({need for operation in root.operations for need in operation.needs})
    return Operation(name, "idioms", sorts, build, (), needs, max(operation.since for operation in root.operations))
