"""What a command does to its own process: its standard output, and the signals that end it."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self, TextIO


@contextmanager
def own_stdout() -> Iterator[TextIO]:
    """The real standard output. Meanwhile all else that would go there, such as a pass's prints, goes to stderr."""
    sys.stdout.flush()
    with open(os.dup(1), "w", encoding=sys.stdout.encoding, errors="backslashreplace", buffering=1) as real:
        os.dup2(2, 1)
        try:
            yield real
        finally:
            sys.stdout.flush()
            os.dup2(real.fileno(), 1)


class Interruption:
    """Turns Ctrl-C, SIGTERM and a lost terminal into a flag, so that a run can end in good order."""

    def __init__(self) -> None:
        self._has_come = False
        self._previous: dict[signal.Signals, Any] = {}

    def has_come(self) -> bool:
        return self._has_come

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number is not signal.SIGHUP or signal.getsignal(number) is not signal.SIG_IGN:  # nohup
                self._previous[number] = signal.signal(number, lambda *_: setattr(self, "_has_come", True))
        return self

    def __exit__(self, *_: object) -> None:
        if not self._has_come:  # or a second Ctrl-C would cut the report short
            for number, handler in self._previous.items():
                signal.signal(number, handler)
