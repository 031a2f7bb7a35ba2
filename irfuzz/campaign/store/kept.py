"""The functions that are kept for the code that they reach, each a `.ll` file."""

from __future__ import annotations

import hashlib
import re
from typing import NamedTuple

FOLDER = "corpus"
_NAME = re.compile(r"(\d\d)-[0-9a-f]{12}(-whole)?\.ll")


class Label(NamedTuple):
    """What a file's name says. About `2**rarity` cases had run before it was found. A whole one is not reduced yet."""

    rarity: int = 0
    is_whole: bool = True

    @classmethod
    def of(cls, path: str) -> Label:
        found = _NAME.fullmatch(path.rpartition("/")[2])
        return cls(int(found[1]), bool(found[2])) if found else cls(is_whole=False)  # a user's own is never replaced

    def path(self, folder: str, text: str) -> str:
        digest = hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]
        return f"{folder}/{self.rarity:02d}-{digest}{'-whole' * self.is_whole}.ll"


def file_name(name: str) -> str:
    """For a pass or strategy, whose name may hold anything."""
    plain = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40]
    is_exact = plain == name.replace(":", "-", 1) and (":" in name or not plain.startswith(("opt-", "llvm-")))
    return plain if is_exact else f"{plain}-{hashlib.sha256(name.encode(errors='backslashreplace')).hexdigest()[:8]}"


def folder_for(pass_name: str, strategy: str) -> str:
    """Its path in the output folder."""
    return f"{FOLDER}/{file_name(pass_name)}/{file_name(strategy)}"
