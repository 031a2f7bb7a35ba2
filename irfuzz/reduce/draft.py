"""A copy of a function being edited into a candidate."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count
from typing import TypeVar, cast

from irfuzz import ir

V = TypeVar("V", bound=ir.Value)

# An edit names values of the original, so any edits of one original can be made on one draft.
Edit = Callable[["Draft"], None]


class Inapplicable(Exception):
    """An earlier edit of the same draft took away what this one needs."""


class Original:
    """A function to make drafts of, with what was already useless in it.

    A draft loses what its edits leave useless, but keeps what was so before: that may be what the pass trips on.
    """

    def __init__(self, function: ir.Function) -> None:
        self.function = function
        self.definitions = function.module.definitions
        self.blocks = [block for member in self.definitions for block in member.blocks]
        self.instructions = [inst for block in self.blocks for inst in block]
        self.arguments = [arg for member in self.definitions for arg in member.args]
        reached = _reachable_blocks(member.entry for member in self.definitions)
        needed = _needed_instructions(filter(_has_effect, self.instructions))
        self.can_return = can_return(function)
        self.useless: list[ir.Value] = [
            *(block for block in self.blocks if block not in reached),
            *(inst for inst in self.instructions if inst not in needed),
            *(arg for arg in self.arguments if not arg.is_used),
        ]

    def edited(self, edits: Iterable[Edit]) -> ir.Function:
        """A new function in a module of its own. It may be invalid."""
        draft = Draft(self)
        for edit in edits:
            with suppress(Inapplicable):
                edit(draft)
        return draft.finish()


class Draft:
    """`draft[value]` is the copy of a value of the original. With `sweeps` off, what becomes useless stays."""

    def __init__(self, original: Original) -> None:
        self.module = ir.clone_module(original.function.module)
        self.function = self.module.function(original.function.name)
        self.sweeps = True
        self.dropped: set[ir.Argument] = set()  # of declarations; other edits still count on their places
        self._twins: dict[ir.Value, ir.Value] = {}
        for name, symbol in original.function.module.symbols.items():
            twin = self._twins[symbol] = self.module.symbols[name]
            if isinstance(symbol, ir.Function) and isinstance(twin, ir.Function):
                self._twins.update(zip(symbol.args, twin.args, strict=True))
                self._twins.update(zip(symbol.blocks, twin.blocks, strict=True))
                self._twins.update(zip(symbol.instructions(), twin.instructions(), strict=True))
        self._kept = {self._twins[value] for value in original.useless}
        taken = {value.name for value in self._twins}
        self._fresh_names = (name for i in count() if (name := f"x{i}") not in taken)

    def __getitem__(self, value: V) -> V:
        twin = self._twins[value]
        if ir.is_erased(twin) or twin.type is not value.type:
            raise Inapplicable
        return cast(V, twin)

    def release(self, value: ir.Value) -> None:
        """Let a value go that was useless from the start."""
        self._kept.discard(self[value])

    def unknown(self, type: ir.Type, function: ir.Function) -> ir.Value:
        """A value that the pass knows nothing of: a new argument, or zero in a function that has callers."""
        if function.is_used or not is_data(type):
            return ir.zero(type)
        arg = ir.Argument(type, next(self._fresh_names), function, len(function.args))
        function.args.append(arg)  # `finish` brings the signature up to date
        return arg

    def remove(self, inst: ir.Instruction) -> None:
        """Erase a copied instruction. Its users get an unknown value."""
        if inst.is_used:
            inst.replace_all_uses_with(self.unknown(inst.type, inst.function))
        inst.erase()

    def end_block(self, block: ir.Block, terminator: ir.Instruction) -> None:
        """Give a copied block a terminator with some of the old one's edges."""
        lost = block.successors
        self.remove(block.terminator)
        block.append(terminator)
        for successor in block.successors:
            lost.remove(successor)
        for successor in lost:
            successor.remove_predecessor(block)

    def finish(self) -> ir.Function:
        for function in {arg.parent for arg in self.dropped}:  # first, so that what only they used goes too
            self._settle_signature(function)
        for function in self.module.definitions:
            if self.sweeps:
                self._sweep_blocks(function)
                self._sweep_instructions(function)
            self._settle_signature(function)
        needed = set(ir.reachable_symbols([self.function]))
        self.module.symbols = {name: symbol for name, symbol in self.module.symbols.items() if symbol in needed}
        for symbol in [twin for twin in self._twins.values() if _is_symbol(twin) and twin not in needed]:
            if isinstance(symbol, ir.Function):
                symbol.erase_body()
            cast(ir.GlobalValue, symbol).drop_operands()
        return self.function

    def _sweep_blocks(self, function: ir.Function) -> None:
        blocks = function.blocks
        reached = _reachable_blocks([function.entry, *(block for block in blocks if block in self._kept)])
        dead = [block for block in blocks if block not in reached]
        function.disconnect(dead)
        for block in dead:
            for inst in block:
                self.remove(inst)
            if not block.is_used:
                block.erase()

    def _sweep_instructions(self, function: ir.Function) -> None:
        everything = list(function.instructions())
        needed = _needed_instructions(inst for inst in everything if inst in self._kept or _has_effect(inst))
        dead = [inst for inst in everything if inst not in needed]
        for inst in dead:
            inst.drop_operands()
        for inst in dead:
            inst.erase()

    def _settle_signature(self, function: ir.Function) -> None:
        calls = [user for user in function.users if isinstance(user, ir.Call) and _calls_plainly(user, function)]
        if len(calls) < len(function.users):
            return
        keep = [arg.index for arg in function.args if self._keeps(arg)]
        for call in calls:
            call.set_operands((*[call.operands[i] for i in keep], *call.operands[call.arg_count :]))
            call.param_attributes = [call.param_attributes[i] for i in keep]
            call.arg_count = len(keep)
        if len(keep) < len(function.args):
            for arg in function.args:
                if not arg.is_used:
                    ir.debug.forget(arg)
        function.args = [function.args[i] for i in keep]
        for index, arg in enumerate(function.args):
            arg.index = index
        set_signature(function, function.return_type, calls)

    def _keeps(self, arg: ir.Argument) -> bool:
        if arg.parent.is_declaration:
            return arg not in self.dropped
        return arg.is_used or arg in self._kept or not self.sweeps


def set_signature(function: ir.Function, result: ir.Type, calls: Sequence[ir.Call] = ()) -> None:
    function.signature = ir.function_type(result, [arg.type for arg in function.args], function.signature.variadic)
    for call in calls:
        call.signature = function.signature


def can_return(function: ir.Function) -> bool:
    """A reproducer that cannot would get no verdict once the bug is fixed."""
    return any(isinstance(block.last, ir.Return) for block in _reachable_blocks([function.entry]))


def is_data(type: ir.Type) -> bool:
    """Whether a function may take and return it."""
    return isinstance(type.scalar, ir.IntType | ir.FloatType | ir.PointerType | ir.StructType | ir.ArrayType)


def _is_symbol(value: ir.Value) -> bool:
    return not ir.is_erased(value) and isinstance(value, ir.GlobalValue)


def _calls_plainly(call: ir.Call, function: ir.Function) -> bool:
    fixed = call.signature is function.signature and not function.signature.variadic
    return fixed and call.callee is function and function not in call.operands[:-1]


def _has_effect(inst: ir.Instruction) -> bool:
    return inst.type is ir.VOID or inst.opcode in ("invoke", "landingpad") or inst.has_side_effects


def _reachable_blocks(roots: Iterable[ir.Block]) -> set[ir.Block]:
    return _closure(roots, lambda block: block.successors)


def _needed_instructions(roots: Iterable[ir.Instruction]) -> set[ir.Instruction]:
    return _closure(roots, lambda inst: [value for value in inst.operands if isinstance(value, ir.Instruction)])


def _closure(roots: Iterable[V], neighbours: Callable[[V], Iterable[V]]) -> set[V]:
    pending = list(roots)
    seen = set(pending)
    for value in pending:
        for neighbour in neighbours(value):
            if neighbour not in seen:
                seen.add(neighbour)
                pending.append(neighbour)
    return seen
