"""The byte strings that atheris keeps for one target, from run to run."""

from __future__ import annotations

import hashlib
from base64 import b64decode
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from irfuzz.campaign.store import formats
from irfuzz.campaign.store.kept import FOLDER, Label, folder_for

FORMAT = 1
MAX_ENTRIES = 1000


@dataclass(slots=True)
class _Entry:
    text: str


@dataclass(slots=True)
class Corpus:
    """Entries are in base64, by digest. Version 0.1 kept modules in such files too, for the other engines."""

    pass_name: str
    strategy: str
    engine: str
    entries: dict[str, str] = field(default_factory=dict)

    @property
    def file(self) -> str:
        """Its path in the output folder."""
        key = "\0".join((self.pass_name, self.strategy, self.engine)).encode(errors="backslashreplace")
        return f"{FOLDER}/{hashlib.sha256(key).hexdigest()[:16]}.json"

    @property
    def holds_modules(self) -> bool:
        return self.engine != "atheris"

    def as_kept(self) -> dict[str, str]:
        """Its modules as the files that they are now kept in."""
        folder = folder_for(self.pass_name, self.strategy)
        return {Label().path(folder, text): text for text in self.entries.values() if self.holds_modules}

    def update(self, added: dict[str, str], dropped: Iterable[str] = ()) -> int:
        """Take in what a batch taught, and return the number of new entries. When it is full, the oldest go."""
        for key in dropped:
            self.entries.pop(key, None)
        new = len(added.keys() - self.entries.keys())
        self.entries |= added
        self.entries = dict(islice(self.entries.items(), max(0, len(self.entries) - MAX_ENTRIES), None))
        return new

    def dumps(self) -> str:
        entries = {key: {"text": text} for key, text in self.entries.items()}
        data = {"pass": self.pass_name, "strategy": self.strategy, "engine": self.engine, "entries": entries}
        return formats.dumps(data, FORMAT)

    @classmethod
    def read(cls, path: Path) -> Corpus:
        def build(data: formats.Json) -> Corpus:
            pass_name, strategy, engine = (
                formats.decode(str, data[key], key) for key in ("pass", "strategy", "engine")
            )
            entries = formats.decode(dict[str, _Entry], data["entries"], "entries")
            for entry in entries.values() if engine == "atheris" else ():
                b64decode(entry.text, validate=True)
            return cls(pass_name, strategy, engine, {key: entry.text for key, entry in entries.items()})

        return formats.load(path, FORMAT, build)
