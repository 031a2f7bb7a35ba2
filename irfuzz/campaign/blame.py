"""Which lines of a Python pass changed a function. A miscompile has no traceback to say so."""

from __future__ import annotations

import linecache
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from irfuzz import ir
from irfuzz.campaign.own_code import own_functions
from irfuzz.check.outcome import Frame
from irfuzz.process import Death, Limits, isolated

_LIMITS = Limits(seconds=2.0)
_MOST_LINES = 12


def changing_lines(entry: object, run: Callable[[ir.Function], object], function: ir.Function) -> list[Frame]:
    """In order, each once. It prints the function after every line of the pass, so give it a reduced one."""
    files = {own.__code__.co_filename for own in own_functions(entry)}

    def trace() -> list[Frame]:
        blamed: dict[Frame, None] = {}
        text, last = str(function), None

        def step(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal text, last
            if frame.f_code.co_filename not in files:
                return None
            with suppress(Exception):  # halfway through a rewrite, there may be no function to print
                before, text = text, str(function)
                if last is not None and text != before:
                    blamed[last] = None
            last = _place(frame.f_back or frame) if event == "return" else _place(frame)
            return step

        sys.settrace(step)
        with suppress(Exception):
            run(function)
        sys.settrace(None)
        return [frame for frame in blamed if frame.file in files][:_MOST_LINES]

    lines = isolated(trace, _LIMITS)
    return [] if isinstance(lines, Death) else lines


def _place(frame: FrameType) -> Frame:
    file, line = frame.f_code.co_filename, frame.f_lineno
    return Frame(file, line, frame.f_code.co_name, linecache.getline(file, line).strip())
