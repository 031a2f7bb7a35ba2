"""A long-lived child process that takes messages, and that cannot outlive its parent."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import traceback
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any

from irfuzz.process.isolation import tie
from irfuzz.process.watch import kill_group


class Child:
    """Forks, and calls `serve` with the other end of `connection`.

    The child has a session of its own, so a Ctrl-C at the terminal reaches only the parent, which decides.
    """

    def __init__(self, serve: Callable[[Connection[Any, Any]], None]) -> None:
        self.connection, theirs = Pipe()
        lifeline, self._held = os.pipe()
        self.pid = self._start(serve, theirs, lifeline)
        theirs.close()
        os.close(lifeline)

    def _start(self, serve: Callable[[Connection[Any, Any]], None], theirs: Connection[Any, Any], lifeline: int) -> int:
        sys.stdout.flush()
        sys.stderr.flush()
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of threads, which it leaves be
            if pid := os.fork():
                return pid
        try:
            os.setsid()
            tie(lifeline, os.getpid())
            os.close(self._held)
            self.connection.close()
            with suppress(EOFError, ConnectionError):
                serve(theirs)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)

    def signal(self, number: signal.Signals) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    def kill(self) -> int:
        """End it and all that it started. Returns its exit code, or minus the signal that ended it."""
        self.signal(signal.SIGKILL)
        kill_group(self.pid)
        self.connection.close()
        os.close(self._held)
        return self._wait()

    def _wait(self) -> int:
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


class FreshChild(Child):
    """A child in a new interpreter, for a parent whose threads make a fork unsafe. `serve` must be importable."""

    def __init__(self, serve: Callable[[Connection[Any, Any]], None], env: Mapping[str, str] | None = None) -> None:
        self._env = env or {}
        super().__init__(serve)

    def _start(self, serve: Callable[[Connection[Any, Any]], None], theirs: Connection[Any, Any], lifeline: int) -> int:
        code = (
            f"from multiprocessing.connection import Connection; from {serve.__module__} import {serve.__name__}; "
            f"{serve.__name__}(Connection({theirs.fileno()}))"
        )
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", code],
            stdin=subprocess.DEVNULL,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1", **self._env},
            pass_fds=[theirs.fileno(), lifeline],
            start_new_session=True,
        )
        tie(lifeline, self._process.pid)
        return self._process.pid

    def _wait(self) -> int:
        return self._process.wait()
