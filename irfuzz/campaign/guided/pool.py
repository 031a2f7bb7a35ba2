"""The functions that an explorer keeps for one pass, and which of them to mutate next.

Each reached block is owned by one function. A function is worth most if its blocks are rare and border on code that
nothing has reached, since one edit may get past the test that it failed. It loses worth each time that it is mutated.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from irfuzz.campaign.guided.messages import Found
from irfuzz.campaign.store.kept import Label
from irfuzz.coverage.binary import Numbers

MOST_IDLE = 5000  # stored functions that reach nothing of their own in this build, and are left for others
_FARTHEST = 12  # unreached blocks after a reached one that count as its border
_USUAL_LENGTH = 400  # characters
_AIMED = 200.0
_FAILED = 4


@dataclass(slots=True)
class _Entry:
    path: str
    text: str
    label: Label
    picks: int = 0
    failures: int = 0


class Pool:
    """Paths are in the output folder. `changes` has the text of each file to write, or None for one to delete."""

    def __init__(self, stored: Mapping[str, str], is_aimed: NDArray[np.bool_]) -> None:
        self.changes: dict[str, str | None] = {}
        self._entries: list[_Entry] = []
        self._numbers: dict[str, int] = {}
        self._owners = np.full(len(is_aimed), -1, np.int32)
        self._whole: list[str] = []
        self._is_aimed, self._leading = is_aimed, list[str]()
        self._fresh: dict[str, list[str]] = defaultdict(list)
        self._unread: dict[str, list[str]] = defaultdict(list)
        self._folders: dict[str, list[int]] = defaultdict(list)
        self._idle = dict(stored)
        for path in sorted(stored, key=lambda path: -len(stored[path])):
            self._unread[path.rpartition("/")[0]].append(path)
        self._cases_before = max((2 ** Label.of(path).rarity for path in stored), default=0)

    def count(self, folder: str = "") -> int:
        return len(self._folders[folder]) if folder else len(self._numbers)

    def is_read(self, folder: str) -> bool:
        return not self._unread[folder]

    def to_read(self, folder: str, most: int) -> dict[str, str]:
        """Stored functions that have not run yet, the smallest first."""
        unread = self._unread[folder]
        paths = [unread.pop() for _ in range(min(most, len(unread)))]
        return {path: self._idle[path] for path in paths}

    def to_reduce(self, most: int) -> dict[str, Found]:
        """The newest first, since those are the rarest."""
        paths, self._whole = self._whole[-most:], self._whole[:-most]
        return {path: Found(self._entries[self._numbers[path]].text, own) for path, own in self._owned(paths).items()}

    def to_spread(self, folder: str, most: int) -> list[str]:
        """Reduced functions whose neighbours have not been tried."""
        fresh = self._fresh[folder]
        texts, fresh[:] = fresh[-most:], fresh[:-most]
        return texts

    def to_extend(self) -> list[str]:
        """The newest reduced function with aimed blocks of its own, if it has not been extended."""
        return [self._leading.pop()] if self._leading else []

    def _owned(self, paths: Iterable[str]) -> dict[str, Numbers]:
        blocks = np.flatnonzero(self._owners >= 0)
        owners = self._owners[blocks]
        return {path: blocks[owners == self._numbers[path]] for path in paths}

    def add(self, folder: str, found: Found, cases: int) -> None:
        label = Label((self._cases_before + cases).bit_length(), not found.is_small)
        self._put(label.path(folder, found.text), found, is_stored=False)

    def confirm(self, path: str, found: Found) -> None:
        """A stored function reaches blocks of its own."""
        self._put(path, found._replace(text=self._idle.pop(path)), is_stored=True)

    def replace(self, reduced: Mapping[str, list[Found]]) -> None:
        """Each whole function gives its blocks to its slices, and stays only if it has some left."""
        for path, slices in reduced.items():
            whole = self._entries[self._numbers[path]]
            for each in slices:
                label = whole.label._replace(is_whole=not each.is_small)
                self._put(
                    label.path(path.rpartition("/")[0], each.text), each, is_stored=False, failures=whole.failures
                )
        for path, left in self._owned(reduced).items():
            number, folder = self._numbers.pop(path), path.rpartition("/")[0]
            whole, self.changes[path] = self._entries[number], None
            self._folders[folder].remove(number)
            if len(left):
                kept = whole.label._replace(is_whole=False).path(folder, whole.text)
                self._put(kept, Found(whole.text, left), is_stored=False, failures=whole.failures)
            whole.text = ""

    def blame(self, failures: Mapping[str, int]) -> None:
        """Mutants of a function that fails would mostly repeat the failure."""
        for path in failures.keys() & self._numbers.keys():
            self._entries[self._numbers[path]].failures += failures[path]

    def drop_idle(self) -> None:
        unread = {path for paths in self._unread.values() for path in paths}
        idle = sorted(self._idle.keys() - unread, key=lambda path: (len(self._idle[path]), path))
        for path in idle[MOST_IDLE:]:
            self.changes[path] = None
            del self._idle[path]

    def donors(
        self, folders: list[str], count: int, is_reached: NDArray[np.bool_], aimed: Numbers, seed: int
    ) -> dict[str, str]:
        """Those that own `aimed` blocks go before all others."""
        numbers = [number for folder in folders for number in self._folders[folder]]
        if not numbers:
            return {}
        reached = np.flatnonzero(is_reached)
        border = np.minimum(np.diff(reached, append=reached[-1] + 1) - 1, _FARTHEST)
        size = len(self._entries) + 1
        worth = 0.3 + np.sqrt(np.bincount(self._owners[reached] + 1, border, size))[1:]
        worth[np.bincount(self._owners[aimed] + 1, minlength=size)[1:] > 0] *= _AIMED
        entries = [self._entries[number] for number in numbers]
        weights = worth[numbers] * [
            1.15**each.label.rarity / (1 + each.picks) / (1 + each.failures) ** 2 / (_USUAL_LENGTH + len(each.text))
            for each in entries
        ]
        drawn = np.random.default_rng(seed).choice(len(entries), count, p=weights / weights.sum())
        for index in drawn:
            entries[index].picks += 1
        return {entries[index].path: entries[index].text for index in drawn}

    def _put(self, path: str, found: Found, *, is_stored: bool, failures: int = 0) -> None:
        failures += _FAILED * found.has_failed
        if path not in self._numbers:
            label = Label.of(path)
            self._numbers[path] = len(self._entries)
            self._folders[path.rpartition("/")[0]].append(len(self._entries))
            self._entries.append(_Entry(path, found.text, label, failures=failures))
            self._whole += [path] * label.is_whole
            if not is_stored:
                self.changes[path] = found.text
                self._fresh[path.rpartition("/")[0]] += [found.text] * (not label.is_whole and not failures)
            self._leading += [found.text] * bool(
                self._is_aimed[found.blocks].any() and not (label.is_whole or failures)
            )
        self._owners[found.blocks] = self._numbers[path]
