"""Work on many cores, with its results in the order of the items."""

from __future__ import annotations

import gc
import os
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from irfuzz.process.child import Child
from irfuzz.process.watch import Death

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_PER_CHILD = 6


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Iterator[tuple[Item, Result | Death]]:
    """Each result as soon as those before it are there. Results must pickle; items need not, and are drawn lazily.

    A child is forked for a few items and then ends, so it has what the caller has read, and gives all memory back.
    """
    numbered, started, turn = enumerate(items), 0, 0
    running: dict[Any, tuple[Child, deque[tuple[int, Item]]]] = {}
    done: dict[int, tuple[Item, Result | Death]] = {}

    def start(batch: deque[tuple[int, Item]]) -> None:
        child = Child(partial(_serve, work, [item for _, item in batch], scratch))
        running[child.connection] = child, batch

    with tempfile.TemporaryDirectory(prefix="irfuzz-", ignore_cleanup_errors=True) as scratch:
        try:
            while True:
                # The first batches are small, so that a few items are spread over the cores too.
                while len(running) < jobs and (
                    batch := deque(islice(numbered, min(1 + started // jobs, _MOST_PER_CHILD)))
                ):
                    start(batch)
                    started += 1
                if not running:
                    return
                connection: Any = wait(list(running))[0]
                child, batch = running[connection]
                number, item = batch.popleft()
                try:
                    done[number] = item, connection.recv()
                    if not batch:
                        running.pop(connection)[0].kill()
                except (EOFError, OSError):
                    done[number] = item, Death("crash", running.pop(connection)[0].kill(), "")
                    if batch:
                        start(batch)
                while turn in done:
                    yield done.pop(turn)
                    turn += 1
        finally:
            for child, _ in running.values():
                child.kill()


def _serve(work: Callable[[Item], Result], items: list[Item], scratch: str, connection: Connection[Any, Any]) -> None:
    tempfile.tempdir = scratch  # its owner removes it even after a kill
    gc.freeze()
    for item in items:
        connection.send(work(item))
