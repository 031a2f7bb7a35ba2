"""Calling a function in a Python that has a given hash seed, which is fixed when Python starts.

Starting one costs as much as hundreds of calls. So each seed has one that stays, and that forks for every call.
"""

from __future__ import annotations

import atexit
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from irfuzz.process.child import FreshChild
from irfuzz.process.isolation import isolated
from irfuzz.process.watch import Death, Limits

Result = TypeVar("Result")

_pythons: dict[tuple[int, int, int], FreshChild] = {}  # no process or thread may use another's


def under_hash_seed(seed: int, work: Callable[[], Result], limits: Limits) -> Result | Death:
    """As `isolated`, with the caller's folder, environment and import path. `work` must pickle, and must not raise."""
    key = os.getpid(), threading.get_ident(), seed
    seeded = {"PYTHONHASHSEED": str(seed)}
    python = _pythons.pop(key, None) or FreshChild(serve, seeded)
    try:
        python.connection.send((os.getcwd(), os.environ | seeded, sys.path, work, limits))
        result: Result | Death = python.connection.recv()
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
        _pythons.pop(key).kill()


def serve(connection: Connection[Any, Any]) -> None:
    with suppress(EOFError, ConnectionError):
        while True:
            *request, limits = connection.recv()
            connection.send(isolated(partial(_call, *request), limits))


def _call(folder: str, environment: dict[str, str], path: list[str], work: Callable[[], Result]) -> Result:
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:] = path
    return work()
