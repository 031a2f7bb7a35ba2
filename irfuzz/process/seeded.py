"""Calling a function in a Python that has a given hash seed, which is fixed when Python starts.

Starting one costs as much as hundreds of calls. So each seed has one that stays, and that forks for every call.
Even a fork costs more than a small call, so on request it also keeps a warm child, which takes one call after another.
"""

from __future__ import annotations

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from irfuzz.process.child import Child, FreshChild
from irfuzz.process.isolation import isolated, settle
from irfuzz.process.watch import Death, Limits

Result = TypeVar("Result")

_pythons: dict[tuple[int, int, int], FreshChild] = {}  # no process or thread may use another's
_warm_for: ContextVar[int | None] = ContextVar("warm_for", default=None)
_WARM_SECONDS = 0.5
_WARM_CALLS = 500  # llvmlite leaks


def under_hash_seed(seed: int, work: Callable[[], Result], limits: Limits) -> Result | Death:
    """As `isolated`, with the caller's folder, environment and import path. `work` must pickle, and must not raise."""
    result: Result | Death = _ask(seed, work, limits, None)
    return result


@contextmanager
def keeping_warm() -> Iterator[None]:
    """For a caller that comes again and again, each time with little."""
    token = _warm_for.set(os.getpid())
    try:
        yield
    finally:
        _warm_for.reset(token)


def in_warm_child(seed: int, topic: str | bytes, work: Callable[[], Result], limits: Limits) -> Result | None:
    """In a child that may have done other work on that topic. None if it fails or takes long, or none is kept warm.

    Earlier work may have left its mark, so repeat in a new child whatever would become a finding.
    """
    result = _ask(seed, work, limits, topic) if _warm_for.get() == os.getpid() else None
    return None if isinstance(result, Death) else result


def _ask(seed: int, work: Callable[[], object], limits: Limits, topic: str | bytes | None) -> Any:
    key = os.getpid(), threading.get_ident(), seed
    seeded = {"PYTHONHASHSEED": str(seed)}
    python = _pythons.pop(key, None) or FreshChild(serve, seeded)
    try:
        python.connection.send(((os.getcwd(), os.environ | seeded, sys.path), work, limits, topic))
        result = python.connection.recv()
    except (EOFError, ConnectionError):
        return Death("abandoned", python.kill(), "")
    except BaseException:
        python.kill()
        raise
    _pythons[key] = python
    return result


@atexit.register
def _close() -> None:
    for key in [key for key in _pythons if key[0] == os.getpid()]:
        with suppress(EOFError, OSError):  # it waits for its own child, whose time then counts as the caller's
            _pythons[key].connection.send(None)
            _pythons[key].connection.poll(1)
        _pythons.pop(key).kill()


class _Warm:
    def __init__(self) -> None:
        self._child: Child | None = None
        self._setting: object = None
        self._calls = 0

    def call(self, setting: object, work: Callable[[], object], limits: Limits) -> object:
        if setting != self._setting or self._calls == _WARM_CALLS:
            self.close()
        self._child = child = self._child or Child(partial(self._serve, limits))
        self._setting, self._calls = setting, self._calls + 1
        with suppress(EOFError, ConnectionError):
            child.connection.send(work)
            if child.connection.poll(limits.seconds):
                return child.connection.recv()
        self.close()
        return None

    def close(self) -> None:
        if self._child:
            self._child.kill()
        self._child, self._calls = None, 0

    @staticmethod
    def _serve(limits: Limits, connection: Connection[Any, Any]) -> None:
        settle(os.open(os.devnull, os.O_WRONLY), limits)
        while True:
            work = connection.recv()
            signal.setitimer(signal.ITIMER_PROF, _WARM_SECONDS)
            connection.send(work())


def serve(connection: Connection[Any, Any]) -> None:
    with suppress(EOFError, ConnectionError), closing(_Warm()) as warm:
        while request := connection.recv():
            place, work, limits, topic = request
            call = partial(_call, work, *place)
            connection.send(isolated(call, limits) if topic is None else warm.call((topic, place), call, limits))
    connection.close()


def _call(work: Callable[[], Result], folder: str, environment: dict[str, str], path: list[str]) -> Result:
    os.chdir(folder)
    if os.environ != environment:
        os.environ.clear()
        os.environ.update(environment)
    sys.path[:] = path
    return work()
