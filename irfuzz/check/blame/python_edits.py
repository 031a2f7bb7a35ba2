"""Watching a Python pass edit a function, step by step.

The line that edits is often shared: a driver replaces an instruction by whatever some rule returned, or all rules
call one helper. So a step is known by its own line, by the line that called its function, and by the lines that
chose the replacement. Where a loop edits all that earlier code collected, the line that collected it chose.
"""

from __future__ import annotations

import ast
import dis
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from types import CodeType, FrameType
from typing import Any, NamedTuple

from irfuzz import ir
from irfuzz.check.blame.statements import Statement, statement_at
from irfuzz.check.faults import frame_at, is_pass_code, line_name
from irfuzz.check.outcome import Frame

_REPLACING = ("replace_with", "replace_all_uses_with", "replace_uses_of_with", "set_operand")  # by their last argument
_STORES = ("STORE_ATTR", "STORE_SUBSCR", "DELETE_SUBSCR")


class _Place(NamedTuple):
    code: CodeType
    line: int
    arms: tuple[str, ...] = ()

    @property
    def frame(self) -> Frame:
        return frame_at(self.code.co_filename, self.line, self.code.co_name)


_Origin = tuple[_Place, ...]


@dataclass(slots=True)
class Step:
    """`site` names it whatever the input. `frames` are its lines for people, and `after` the module that it left."""

    site: str
    frames: list[Frame]
    after: str


@dataclass(eq=False, slots=True)
class _Call:
    """One running function of the pass. `origins` has each variable's value, with the places that chose it."""

    code: CodeType
    caller: _Call | None
    statement: Statement | None = None
    line: int = 0
    origins: dict[str, tuple[object, _Origin]] = field(default_factory=dict)
    returned: tuple[object, _Origin] = (None, ())
    arms: list[str] = field(default_factory=list)
    step: _Step | None = None

    def place(self) -> _Place:
        """A lambda's statement may hold many others."""
        assert self.statement is not None
        line = self.line if self.code.co_name.startswith("<") else self.statement.line
        return _Place(self.code, line, tuple(self.arms))

    def called_at(self) -> _Origin:
        """Outside its own recursion."""
        caller = self.caller
        while caller and caller.code is self.code:
            caller = caller.caller
        return (caller.place(),) if caller and caller.statement else ()

    def origin_of(self, value: object) -> _Origin:
        held = (self.origins[name] for name in self.statement.reads if name in self.origins) if self.statement else ()
        return next((origin for known, origin in (self.returned, *held) if known is value), ())

    def words(self) -> _Origin:
        """The places that chose the strings which its statement reads, such as an opcode."""
        held = (self.origins[name] for name in self.statement.reads if name in self.origins) if self.statement else ()
        return tuple(place for value, origin in held if isinstance(value, str) for place in origin)


@dataclass(slots=True)
class _Step:
    named: _Place
    caller: _Origin
    chosen: list[_Place] = field(default_factory=list)
    edits: list[_Place] = field(default_factory=list)
    after: str = ""

    def finished(self) -> Step:
        own = {(place.code, place.line) for place in self.edits}
        arms = tuple(arm for place in self.edits for arm in place.arms)
        # A recursion counts once, at its deepest.
        by_function = {place.code: place for place in reversed(self.chosen) if (place.code, place.line) not in own}
        chosen = [*reversed(by_function.values())]
        named = [*chosen, self.named._replace(arms=arms), *self.caller]
        site = ", ".join(" with ".join([line_name(place.frame), *place.arms]) for place in named)
        return Step(site, [*dict.fromkeys(place.frame for place in (*chosen, *self.edits, *self.caller))], self.after)


class _Watcher:
    def __init__(self, module: ir.Module) -> None:
        self.steps: list[_Step] = []
        self._module, self._text = module, str(module)
        self._call: _Call | None = None
        self._has_stored = False
        self._replacements: list[_Place] = []
        self._collected: dict[int, tuple[object, _Origin]] = {}  # by id, since what is erased has no hash

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code, caller = frame.f_code, self._call
        if not _is_own(code.co_filename):
            self._has_stored |= _stores(code)
            if caller and code.co_name in _REPLACING and frame.f_back and frame.f_back.f_code is caller.code:
                self._replacements += caller.origin_of(frame.f_locals.get(code.co_varnames[code.co_argcount - 1]))
            return None
        self._look()
        call = self._call = _Call(code, caller)
        if caller and (caller.origins or caller.returned[1]):
            call.origins = {name: (value, caller.origin_of(value)) for name, value in frame.f_locals.items()}
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        call = self._call
        assert call is not None
        if event == "opcode" and call.statement:
            call.arms += [arm for arm in _arms_at(call.code, frame.f_lasti, call.statement) if arm not in call.arms]
        elif event == "line":
            self._look()
            if (statement := statement_at(call.code.co_filename, frame.f_lineno)) is not call.statement:
                self._leave_statement(call, frame, statement)
                self._follow_collecting(call, frame, statement)
            call.line, frame.f_trace_opcodes = frame.f_lineno, bool(statement.arms)
        elif event == "return":
            self._look()
            self._call = call.caller
            if call.caller and call.statement and isinstance(argument, ir.Value):
                call.caller.returned = argument, (*call.origin_of(argument), *call.words(), call.place())
        return self._on_event

    def _follow_collecting(self, call: _Call, frame: FrameType, statement: Statement) -> None:
        is_applying = statement.is_for_all and statement.may_edit and not statement.collects
        if not (statement.collects or is_applying):
            return
        values = [frame.f_locals.get(name) for name in statement.reads]
        instructions = [value for value in values if isinstance(value, ir.Instruction)]
        if not is_applying:
            origin = (*(place for value in values for place in call.origin_of(value)), call.place(), *call.called_at())
            self._collected |= {id(each): (each, origin) for each in instructions}
        elif instructions:  # the first that it names is the one that it edits
            self._replacements += self._collected.get(id(instructions[0]), (None, ()))[1]

    def _leave_statement(self, call: _Call, frame: FrameType, following: Statement) -> None:
        if left := call.statement:
            values = {name: frame.f_locals.get(name) for name in left.targets}
            origins = {
                name: (
                    value,
                    (*call.origin_of(value), *call.words(), *[call.place()] * (name in left.rivals or bool(call.arms))),
                )
                for name, value in values.items()
                if isinstance(value, ir.Value) or left.is_literal
            }
            for name in left.binds:
                call.origins.pop(name, None)
            call.origins |= origins
            if left.step != following.step or following.line < left.line:
                call.step = None
        call.statement, call.returned, call.arms, self._replacements = following, (None, ()), [], []

    def _look(self) -> None:
        """Printing costs as much as many lines do, so it waits for a store."""
        call, has_stored, self._has_stored = self._call, self._has_stored, False
        if call is None or call.statement is None or not (has_stored or call.statement.may_edit):
            return
        try:
            text = str(self._module)
        except Exception:  # halfway through a rewrite, there may be no module to print
            text = ""
        if text == self._text:
            return
        if call.step is None or call.step is not self.steps[-1]:
            named = call.place() if call.code.co_name.startswith("<") else _Place(call.code, call.statement.step)
            call.step = _Step(named, call.called_at())
            self.steps.append(call.step)
        call.step.chosen += [*self._replacements, *call.words()]
        call.step.edits.append(call.place())
        call.step.after = self._text = text


def steps_of(run: Callable[[ir.Function], object], function: ir.Function) -> list[Step]:
    """Call it isolated."""
    watcher = _Watcher(function.module)
    sys._getframe().f_trace_opcodes = True  # Python 3.12 gives no such events unless some frame has asked before
    sys.settrace(watcher.on_call)
    with suppress(Exception):  # that is a failure of its own
        run(function)
    sys.settrace(None)
    return [step.finished() for step in watcher.steps]


_is_own = cache(is_pass_code)


@cache
def _stores(code: CodeType) -> bool:
    is_change = any(step.opname in _STORES or step.argval == "pop" for step in dis.get_instructions(code))
    return is_change and code.co_name != "__init__"


@cache
def _arms_at(code: CodeType, offset: int, statement: Statement) -> list[str]:
    line, end_line, column, end_column = list(code.co_positions())[offset // 2]
    span = line, end_line, column, end_column
    return [ast.unparse(a) for a in statement.arms if (a.lineno, a.end_lineno, a.col_offset, a.end_col_offset) == span]
