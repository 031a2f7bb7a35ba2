"""What the text of a pair tells the search: where a value comes from, what a branch asks, and what has changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from irfuzz import ir

_MOST_VALUES = 160


class Slices:
    """It follows operands, calls of defined functions, and stores through the very pointer that is loaded."""

    def __init__(self, roots: Sequence[ir.Function]) -> None:
        self._roots = roots
        self._origins: dict[ir.Value, tuple[list[ir.Value], list[ir.Value]]] = {}

    def origins(self, value: ir.Value) -> tuple[list[ir.Value], list[ir.Value]]:
        """The arguments, reads and calls that a value is made from, the nearest first; then those that select them."""
        if value not in self._origins:
            seen, addresses = {value: None}, list[ir.Value]()
            self._origins[value] = [], []
            for pending, found in zip(([value], addresses), self._origins[value], strict=True):
                for each in pending:
                    is_given = isinstance(each, ir.Argument) and each.parent in self._roots
                    if is_given or isinstance(each, ir.Call | ir.Load | ir.AtomicRMW | ir.CmpXchg):
                        found += [each] * (not (isinstance(each, ir.Load) and is_variable(each.pointer)))
                    for earlier in _made_from(each) if len(seen) < _MOST_VALUES and not is_given else ():
                        if earlier not in seen and not isinstance(earlier, ir.Constant | ir.Block):
                            seen[earlier] = None
                            is_address = _is_outside(each) or (isinstance(each, ir.Load) and earlier is each.pointer)
                            (addresses if is_address else pending).append(earlier)
        return self._origins[value]


def _is_outside(value: ir.Value) -> bool:
    return isinstance(value, ir.Call) and not value.intrinsic and getattr(value.callee, "is_declaration", True)


def is_variable(pointer: ir.Value) -> bool:
    """Whether it is a stack object that is only ever loaded and stored whole."""
    return isinstance(pointer, ir.Alloca) and all(_is_whole_access(user, pointer) for user in pointer.users)


def _is_whole_access(user: ir.User, variable: ir.Alloca) -> bool:
    if isinstance(user, ir.Store):
        return user.is_simple and user.value is not variable and user.value.type is variable.allocated_type
    if isinstance(user, ir.Load):
        return user.is_simple and user.type is variable.allocated_type
    return isinstance(user, ir.Call) and bool(user.intrinsic and user.intrinsic.name.startswith("lifetime."))


def _made_from(value: ir.Value) -> Iterator[ir.Value]:
    if isinstance(value, ir.Argument) and value.parent is not None:
        calls = [user for user in value.parent.users if isinstance(user, ir.Call) and user.callee is value.parent]
        yield from (arg for call in calls for arg in call.args[value.index : value.index + 1])
    elif isinstance(value, ir.Call) and (callee := value.called_function) and not callee.is_declaration:
        yield from (
            each for block in callee.blocks if isinstance(block.last, ir.Return) for each in block.last.operands
        )
    elif isinstance(value, ir.Instruction):
        if isinstance(value, ir.Load) and value.pointer._users is not None:
            yield from (user.value for user in value.pointer.users if isinstance(user, ir.Store))
        yield from value.operands


def demands(condition: ir.Value, wanted: bool, depth: int = 6) -> Iterator[tuple[ir.Value, bool]]:
    """The truth values that a condition is made of, each with what would help it to be as wanted."""
    if not isinstance(condition, ir.Instruction) or not depth:
        yield from [(condition, wanted)] * (not isinstance(condition, ir.Constant))
    elif condition.opcode == "xor" and condition.operands[1] is ir.TRUE:
        yield from demands(condition.operands[0], not wanted, depth - 1)
    elif condition.opcode in ("and", "or", "freeze", "phi", "select"):
        for operand in condition.operands:
            if operand.type is ir.I1:
                yield from demands(operand, wanted, depth - 1)
    else:
        yield condition, wanted


def toward_changes(source: ir.Function, target: ir.Function) -> tuple[set[ir.Block], set[ir.Block]]:
    """The blocks of either that the other has none like, and those from which such a block can be reached."""
    alike: dict[object, list[list[ir.Block]]] = defaultdict(lambda: [[], []])
    for side, function in enumerate((source, target)):
        for block in function.blocks:
            alike[tuple(map(_shape, block))][side].append(block)
    changed = [block for mine, theirs in alike.values() if len(mine) != len(theirs) for block in mine + theirs]
    leading, pending = set(changed), list(changed)
    for block in pending:
        pending += (fresh := [each for each in block.predecessors if each not in leading])
        leading.update(fresh)
    return set(changed), leading


def _shape(inst: ir.Instruction) -> object:
    constants = tuple(each.value if isinstance(each, ir.ConstantInt) else None for each in inst.operands)
    return inst.opcode, inst.flags, inst.type.text, constants, isinstance(inst, ir.Compare) and inst.predicate
