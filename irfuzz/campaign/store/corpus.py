"""The inputs that feedback keeps for one target, from run to run."""

from __future__ import annotations

import hashlib
import heapq
import random
from base64 import b64decode
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from irfuzz.campaign.store import formats

FORMAT = 1
FOLDER = "corpus"
MAX_ENTRIES = 1000
MAX_FORGOTTEN = 50_000


@dataclass(slots=True)
class KeptInput:
    text: str
    hits: int = 1


@dataclass(slots=True)
class Corpus:
    """For the atheris engine, entries are byte strings in base64, by digest.

    For the others each is the smallest module known to cause one rewrite, by the rewrite's fingerprint, and `hits`
    says how often that rewrite was met. When it is full, the commonest go first: generation finds those anyway.
    """

    pass_name: str
    strategy: str
    engine: str
    entries: dict[str, KeptInput] = field(default_factory=dict)
    _forgotten: dict[str, None] = field(default_factory=dict)

    @property
    def file(self) -> str:
        """Its path in the output folder."""
        key = "\0".join((self.pass_name, self.strategy, self.engine)).encode(errors="backslashreplace")
        return f"{FOLDER}/{hashlib.sha256(key).hexdigest()[:16]}.json"

    def add(self, key: str, text: str) -> bool:
        """Whether the key is a new one."""
        if key in self._forgotten:
            return False
        entry = self.entries.get(key)
        if entry is None:
            self.entries[key] = KeptInput(text)
        elif len(text) < len(entry.text):
            entry.text = text
        return entry is None

    def update(self, added: dict[str, str], dropped: Iterable[str] = (), met: Iterable[str] = ()) -> int:
        """Take in what a batch taught, and return the number of new entries."""
        for key in met:
            if entry := self.entries.get(key):
                entry.hits += 1
        for key in dropped:
            self.entries.pop(key, None)
        new = sum(self.add(key, text) for key, text in added.items())
        self._trim()
        return new

    def absorb(self, other: Corpus) -> None:
        for key, entry in other.entries.items():
            self.add(key, entry.text)
            if mine := self.entries.get(key):
                mine.hits = max(mine.hits, entry.hits)
        self._trim()

    def texts(self) -> dict[str, str]:
        return {key: entry.text for key, entry in self.entries.items()}

    def sample(self, count: int, seed: int) -> dict[str, str]:
        """Some entries to mutate, the rare rewrites more often."""
        weights = [1 / entry.hits for entry in self.entries.values()]
        keys = random.Random(seed).choices(list(self.entries), weights, k=count) if weights else []
        return {key: self.entries[key].text for key in keys}

    def _trim(self) -> None:
        if len(self.entries) <= MAX_ENTRIES:
            return
        excess = len(self.entries) - MAX_ENTRIES * 9 // 10
        for key in heapq.nlargest(excess, self.entries, key=lambda key: self.entries[key].hits):
            del self.entries[key]
            self._forgotten[key] = None
        if len(self._forgotten) > MAX_FORGOTTEN:
            self._forgotten = dict.fromkeys(list(self._forgotten)[MAX_FORGOTTEN // 2 :])

    def dumps(self) -> str:
        entries = {key: {"text": entry.text, "hits": entry.hits} for key, entry in self.entries.items()}
        data = {"pass": self.pass_name, "strategy": self.strategy, "engine": self.engine, "entries": entries}
        return formats.dumps(data, FORMAT)

    @classmethod
    def read(cls, path: Path) -> Corpus:
        def build(data: formats.Json) -> Corpus:
            pass_name, strategy, engine = (
                formats.decode(str, data[key], key) for key in ("pass", "strategy", "engine")
            )
            entries = formats.decode(dict[str, KeptInput], data["entries"], "entries")
            for entry in entries.values():
                entry.hits = max(1, entry.hits)
                if engine == "atheris":
                    b64decode(entry.text, validate=True)
            return cls(pass_name, strategy, engine, entries)

        return formats.load(path, FORMAT, build)
