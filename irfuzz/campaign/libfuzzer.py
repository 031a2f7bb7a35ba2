"""The atheris engine.

`atheris.Fuzz()` never returns, so it runs in a child, which serves as a source of bytes: it hands over each input, and
then runs the instrumented pass on it for coverage alone. The worker checks those inputs in batches like any others,
and so an input that kills the child still becomes a finding.
"""

from __future__ import annotations

import os
import random
import signal
import tempfile
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha1
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from irfuzz import ir
from irfuzz.campaign.child import Child
from irfuzz.campaign.engines import Decoder, derived_seed
from irfuzz.campaign.jobs import Batch, Result
from irfuzz.campaign.own_code import own_functions
from irfuzz.generate import case_bytes, generate, mutate
from irfuzz.llvm.isolation import settle
from irfuzz.llvm.watch import Limits

# Coverage soon stops telling inputs apart, while fresh bytes go on finding what no branch of the pass shows.
FRESH_SHARE = 0.2
MAX_DEATHS = 2
START_SECONDS = 60
ASLEEP_SECONDS = 10  # a CPU timer ends a pass that loops, but not one that sleeps
NEVER = 10**9  # libFuzzer's own timeout would count the wait between batches, and atheris takes 0 literally


class LibFuzzer:
    """`guide` is the code to instrument, and `exercise` runs it. Without a Python pass, the generator guides."""

    def __init__(
        self, decoder: Decoder, guide: object, exercise: Callable[[ir.Function], object] | None, limits: Limits
    ) -> None:
        self._decoder = decoder
        self._guide = guide or (mutate if decoder.donors else generate)
        self._exercise = exercise
        self._limits = limits
        self._child: Child | None = None
        self._tried: set[str] = set()
        self._lethal: set[str] = set()

    def draw(self, seed: int, batch: Batch, result: Result) -> list[bytes]:
        """The bytes of a batch, the corpus's untried entries first. `result` gets the changes to the corpus."""
        drawn: list[bytes] = []
        for _ in range(MAX_DEATHS):
            if indices := batch.indices[len(drawn) :]:
                self._draw(derived_seed(seed, indices.start), len(indices), batch.kept, drawn, result)
        # A pass that kills the child on most inputs gives no coverage to follow.
        return drawn + [case_bytes(seed, index, self._decoder.strategy) for index in batch.indices[len(drawn) :]]

    def close(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._folder.cleanup()
            self._child, self._tried = None, set()

    def _draw(self, seed: int, count: int, kept: dict[str, str], drawn: list[bytes], result: Result) -> None:
        is_fresh, before = self._child is None, len(drawn)
        if self._child is None:
            self._folder = tempfile.TemporaryDirectory(prefix="irfuzz-atheris-")
            self._child = Child(lambda connection: self._fuzz(connection, seed))
        untried = [key for key in kept if key not in self._tried and key not in self._lethal][:count]
        connection = self._child.connection
        with suppress(EOFError, ConnectionError):
            connection.send((count, [b64decode(kept[key]) for key in untried]))
            while connection.poll(START_SECONDS if len(drawn) == before else ASLEEP_SECONDS):
                message = connection.recv()
                if isinstance(message, float):
                    result.counts.cpu_seconds += message
                    return self._compare(kept, untried, result)
                drawn.append(message)
        self.close()
        if len(drawn) > before:
            self._lethal.add(sha1(drawn[-1]).hexdigest())
        elif is_fresh:
            raise RuntimeError("atheris ended before its first input")

    def _compare(self, kept: dict[str, str], offered: list[str], result: Result) -> None:
        """libFuzzer writes to its folder just the inputs that added coverage, named by SHA-1. So it minimizes."""
        held = {path.name: path for path in Path(self._folder.name).iterdir()}
        result.added = {key: b64encode(path.read_bytes()).decode() for key, path in held.items() if key not in kept}
        result.dropped = [key for key in offered if key not in held]
        self._tried.update(held, offered)

    def _fuzz(self, connection: Connection[Any, Any], seed: int) -> None:
        import atheris

        settle(os.open(os.devnull, os.O_WRONLY), self._limits)
        for function in own_functions(self._guide):
            atheris.instrument_func(function)
        size = self._decoder.strategy.bytes_needed
        left, queued = connection.recv()
        started = 0.0

        def next_input(data: bytes, max_size: int, mutation_seed: int) -> bytes:
            nonlocal left, queued, started
            if not left:
                signal.setitimer(signal.ITIMER_PROF, 0)
                connection.send(time.process_time() - started)
                started = time.process_time()
                left, queued = connection.recv()
            left -= 1
            chance = random.Random(mutation_seed)
            if queued:
                data = queued.pop(0)[:size]
            elif len(data) < size or chance.random() < FRESH_SHARE:
                data = chance.randbytes(size)
            else:
                data = atheris.Mutate(data, size)
                data += chance.randbytes(size - len(data))
            connection.send(data)
            return data

        @atheris.instrument_func  # type: ignore[untyped-decorator]
        def try_input(data: bytes) -> None:
            # Coverage of libFuzzer's own short first inputs would shut out the full ones that reach the same code.
            if len(data) == size:
                signal.setitimer(signal.ITIMER_PROF, self._limits.seconds)
                with suppress(Exception):  # the worker meets the same failure, and reports it
                    function = self._decoder.decode(data, 0)
                    if self._exercise is not None:
                        self._exercise(function)

        flags = {
            "seed": seed, "max_len": size, "timeout": NEVER, "rss_limit_mb": 0, "reload": 0, "cross_over": 0,
            "use_value_profile": 0, "artifact_prefix": f"{self._folder.name}/",
        }  # fmt: skip
        arguments = ["irfuzz", self._folder.name, *(f"-{name}={value}" for name, value in flags.items())]
        atheris.Setup(arguments, try_input, custom_mutator=next_input)
        atheris.Fuzz()
