"""The atheris engine.

`atheris.Fuzz()` never returns, so it runs in a child, which serves as a source of bytes: it hands over each input, and
then runs the instrumented pass on it for coverage alone. The worker checks those inputs in batches like any others,
and so an input that kills the child still becomes a finding.

libFuzzer chooses which kept input to go on from, and prefers short ones. If the cases may leave their strategy, that
input's function goes through the IR mutator, and the new input is the mutant's text. Otherwise its bytes are changed.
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
from irfuzz.campaign.engines.byte_sources import SPELLED_OUT, Decoder, derived_seed
from irfuzz.campaign.engines.function_edits import Editor
from irfuzz.campaign.own_code import own_functions
from irfuzz.campaign.workers.jobs import BatchJob, Result
from irfuzz.generate import case_bytes, generate, mutate
from irfuzz.process.child import Child
from irfuzz.process.isolation import settle
from irfuzz.process.watch import Limits

# Coverage soon stops telling inputs apart, while fresh bytes go on finding what no branch of the pass shows.
FRESH_SHARE, FRESH_SHARE_WITH_EDITS = 0.4, 0.2
LONGEST_TEXT = 8192
WINDOWS = (1, 4, 12, 24, 48)
MUTATION_TRIES = 6
MAX_SEEN = 200_000
MAX_DEATHS = 2
START_SECONDS = 60
ASLEEP_SECONDS = 10  # a CPU timer ends a pass that loops, but not one that sleeps
NEVER = 10**9  # libFuzzer's own timeout would count the wait between batches, and atheris takes 0 literally


class LibFuzzer:
    """`guide` is the code to instrument, and `exercise` runs it. Without a Python pass, the generator guides.

    If it `edits`, it mutates functions and not bytes.
    """

    def __init__(
        self,
        decoder: Decoder,
        guide: object,
        exercise: Callable[[ir.Function], object] | None,
        limits: Limits,
        edits: bool,
    ) -> None:
        self._decoder = decoder
        self._guide = guide or (mutate if decoder.donors else generate)
        self._exercise = exercise
        self._limits = limits
        self._edits = edits
        self._child: Child | None = None
        self._tried: set[str] = set()
        self._lethal: set[str] = set()

    def draw(self, seed: int, batch: BatchJob, result: Result) -> list[bytes]:
        """The bytes of a batch, the corpus's untried entries first. `result` gets the changes to the corpus."""
        drawn: list[bytes] = []
        for _ in range(MAX_DEATHS):
            if indices := batch.indices[len(drawn) :]:
                self._draw(derived_seed(seed, indices.start), len(indices), batch.kept, drawn, result)
        if unguided := batch.indices[len(drawn) :]:
            result.counts.tallies["atheris: cases were random, as libFuzzer kept dying"] += len(unguided)
        return drawn + [case_bytes(seed, index, self._decoder.strategy) for index in unguided]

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

    def _timed(self, function: ir.Function) -> None:
        assert self._exercise
        signal.setitimer(signal.ITIMER_PROF, self._limits.seconds)
        try:
            self._exercise(function)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def _fuzz(self, connection: Connection[Any, Any], seed: int) -> None:
        import atheris

        settle(os.open(os.devnull, os.O_WRONLY), self._limits)
        editor = Editor(self._decoder, self._guide, self._timed) if self._edits else None
        for function in own_functions(self._guide):
            # No value that a pass compares appears in the bytes, so tracing comparisons would only cost time.
            function.__code__ = atheris.patch_code(function.__code__, trace_dataflow=False)
        source = _Source(connection, self._decoder, editor)

        def try_input(data: bytes) -> None:
            # Coverage of libFuzzer's own short first inputs would shut out the full ones that reach the same code.
            if len(data) == source.size or data.startswith(SPELLED_OUT):
                with suppress(Exception):  # the worker meets the same failure, and reports it
                    if self._exercise is None:
                        self._decoder.decode(data, "f0")
                    else:
                        self._timed(source.function_of(data))

        flags = {
            "seed": seed, "max_len": max(source.size, LONGEST_TEXT), "timeout": NEVER, "rss_limit_mb": 0, "reload": 0,
            "cross_over": 0,
        }  # fmt: skip
        arguments = ["irfuzz", self._folder.name, *(f"-{name}={value}" for name, value in flags.items())]
        atheris.Setup(arguments, atheris.instrument_func(try_input), custom_mutator=source.next_input)
        atheris.Fuzz()


class _Source:
    """libFuzzer's mutator, in the child. It hands over each input, and waits here between batches."""

    def __init__(self, connection: Connection[Any, Any], decoder: Decoder, editor: Editor | None) -> None:
        self._editor = editor
        self.size = decoder.strategy.bytes_needed
        self._connection = connection
        self._decoder = decoder
        self._left, self._queued = connection.recv()
        self._counted = 0.0
        self._seen: set[int] = set()
        self._decoded: dict[bytes, ir.Function] = {}

    def next_input(self, parent: bytes, max_size: int, seed: int) -> bytes:
        if not self._left:
            self._connection.send(time.process_time() - self._counted)
            self._counted = time.process_time()
            self._left, self._queued = self._connection.recv()
        self._left -= 1
        data = self._fitted(self._queued.pop(0)) if self._queued else self._novel(parent, seed)
        self._connection.send(data)
        return data

    def _fitted(self, stored: bytes) -> bytes:
        is_text = stored.startswith(SPELLED_OUT) and self._editor and len(stored) <= LONGEST_TEXT
        return stored if is_text else stored.removeprefix(SPELLED_OUT)[: self.size].ljust(self.size, b"\0")

    def function_of(self, data: bytes) -> ir.Function:
        return self._decoded.pop(data, None) or self._decoder.decode(data, "f0")

    def _novel(self, data: bytes, seed: int) -> bytes:
        """Many changes to the bytes change nothing in the function, and checking one costs far more than making it."""
        chance = random.Random(seed)
        is_whole = len(data) == self.size or data.startswith(SPELLED_OUT)
        if not is_whole or chance.random() < (FRESH_SHARE_WITH_EDITS if self._editor else FRESH_SHARE):
            return chance.randbytes(self.size)
        if len(self._seen) > MAX_SEEN:
            self._seen.clear()
        with suppress(Exception):  # the worker meets the same failure, and reports it
            for _ in range(MUTATION_TRIES):
                made, function = (self._editor.edited if self._editor else self._changed)(data, chance)
                digest = hash(made if self._editor else str(function))
                if digest not in self._seen and len(made) <= max(self.size, LONGEST_TEXT):
                    self._seen.add(digest)
                    self._decoded = {made: function}
                    return made
        return chance.randbytes(self.size)

    def _changed(self, data: bytes, chance: random.Random) -> tuple[bytes, ir.Function]:
        """A decision has its own place in the bytes, so nothing may shift; and most functions use only the start."""
        import atheris  # Fuzz() rebinds its Mutate

        start = int(self.size * chance.betavariate(1, 4))
        window = data[start : start + chance.choice(WINDOWS)]
        changed = atheris.Mutate(window, len(window)) if window and chance.random() < 0.5 else b""
        data = data[:start] + changed + chance.randbytes(len(window) - len(changed)) + data[start + len(window) :]
        return data, self._decoder.decode(data, "f0")
