"""The output folder.

Every change is written aside and renamed into place, under a lock that dies with its process. So a run may be killed
at any moment, and several may share one folder.
"""

from __future__ import annotations

import fcntl
import os
import shutil
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from irfuzz.campaign.store import coverage_map, formats, kept, statistics, waiting
from irfuzz.campaign.store.corpus import Corpus
from irfuzz.campaign.store.coverage_map import CoverageMap
from irfuzz.campaign.store.finding import MANIFEST, Finding
from irfuzz.campaign.store.joining import absorb, combine
from irfuzz.campaign.store.statistics import PastRun, Statistics
from irfuzz.campaign.store.waiting import Waiting
from irfuzz.errors import InputError

Render = Callable[[Finding, Path], Mapping[str, str]]  # the reports for a finding's folder
STATISTICS = "statistics.json"
_OUTDATED = "statistics.old.json"


class Store:
    def __init__(self, out: str | Path) -> None:
        self.out = Path(out)
        self._findings = self.out / "findings"
        self._staging = self.out / ".staging"
        self._replaced = self.out / ".replaced"
        self._is_locked = False

    def folder(self, finding: Finding) -> Path:
        return self._findings / finding.id

    def findings(self) -> list[Finding]:
        """Every stored finding, by id. Reading changes nothing."""
        # A writer killed between its two renames leaves the only copy in `.replaced`.
        folders = {
            manifest.parent.name: manifest.parent
            for root in (self._replaced, self._findings)
            for manifest in root.glob(f"*/{MANIFEST}")
        }
        return [Finding.read(folder) for _, folder in sorted(folders.items())]

    def statistics(self, name: str = STATISTICS) -> Statistics | None:
        path = self.out / name
        return formats.load(path, statistics.FORMAT, Statistics.from_json) if path.exists() else None

    def corpora(self) -> list[Corpus]:
        return [each for each in self._corpus_files().values() if not each.holds_modules]

    def kept(self, folders: Container[str] | None = None) -> dict[str, str]:
        """The text of the functions that are kept for their coverage, by path: all, or those in some folders."""
        found = {path: text for each in self._corpus_files().values() for path, text in each.as_kept().items()}
        for folder in sorted((self.out / kept.FOLDER).glob("*/*/")):
            name = folder.relative_to(self.out).as_posix()
            for path in sorted(folder.glob("*.ll")) if folders is None or name in folders else ():
                with suppress(OSError):  # another run may have reduced it just now
                    found[f"{name}/{path.name}"] = path.read_text("utf-8", "replace")
        return {path: text for path, text in found.items() if folders is None or path.rpartition("/")[0] in folders}

    def coverage_maps(self) -> list[CoverageMap]:
        return [CoverageMap.read(path) for path in sorted((self.out / coverage_map.FOLDER).glob("*.json"))]

    def _corpus_files(self) -> dict[Path, Corpus]:
        return {path: Corpus.read(path) for path in sorted((self.out / kept.FOLDER).glob("*.json"))}

    def waiting(self) -> list[Waiting]:
        return [Waiting.read(path) for path in sorted((self.out / waiting.FOLDER).glob("*.json"))]

    def update_waiting(self, change: Waiting) -> None:
        """Add its failures to the stored ones, and take away those that it has settled."""
        with self.locked():
            path = self.out / change.file
            whole = replace(Waiting.read(path), settled=[]) if path.exists() else Waiting(change.pass_name)
            whole.absorb(change)
            if whole.failures or whole.settled:
                self.write(whole.file, whole.dumps())
            else:
                path.unlink(missing_ok=True)

    def prepare(self) -> None:
        """Make the folder, and clear up after a killed run. One that cannot be written is refused now."""
        with self.locked():
            self._findings.mkdir(exist_ok=True)
            for path, old in self._corpus_files().items():
                if old.holds_modules:
                    self.change(old.as_kept())
                    os.sync()  # before the only other copy goes
                    path.unlink()

    def add(self, finding: Finding, render: Render) -> Finding:
        """Store `finding.count` more occurrences of a bug, and return all that is now known of it."""
        with self.locked():
            if (self.folder(finding) / MANIFEST).exists():
                finding = combine(Finding.read(self.folder(finding)), finding)
            self.put(finding, render)
        return finding

    def join(self, keeper: Finding, gone: Finding, render: Render) -> None:
        """Move all that is stored of one finding into another."""
        with self.locked():
            if (self.folder(gone) / MANIFEST).exists():
                is_stored = (self.folder(keeper) / MANIFEST).exists()
                keeper = Finding.read(self.folder(keeper)) if is_stored else replace(keeper, count=0, runs={})
                self.put(absorb(keeper, Finding.read(self.folder(gone))), render)
                self.remove(gone)

    def put(self, finding: Finding, render: Render) -> None:
        """Store a finding as it is, in place of any other with its id."""
        files = {**render(finding, self.folder(finding)), **finding.files()}
        folder, staged = self.folder(finding), self._staging / finding.id
        with self.locked():
            staged.mkdir()
            for name, text in files.items():
                _write_durably(staged / name, text)
            self._findings.mkdir(exist_ok=True)
            if folder.exists():
                self._replaced.mkdir(exist_ok=True)
                folder.rename(self._replaced / finding.id)
            staged.rename(folder)
            self._recover()
            self._staging.mkdir()

    def remove(self, finding: Finding) -> None:
        with self.locked():
            if self.folder(finding).exists():
                self.folder(finding).rename(self._staging / finding.id)

    def write(self, name: str, text: str) -> None:
        """Replace one file, named by its path in the folder."""
        path = self.out / name
        with self.locked():
            _write_durably(self._staging / path.name, text)
            path.parent.mkdir(parents=True, exist_ok=True)
            (self._staging / path.name).replace(path)

    def change(self, files: Mapping[str, str | None]) -> None:
        """Write many files, then delete those whose text is None. Only a power cut could leave one empty."""
        with self.locked():
            for name, text in sorted(files.items(), key=lambda item: item[1] is None):
                if text is None:
                    (self.out / name).unlink(missing_ok=True)
                else:
                    (self.out / name).parent.mkdir(parents=True, exist_ok=True)
                    (staged := self._staging / "file").write_text(text, "utf-8", "backslashreplace")
                    staged.replace(self.out / name)

    def record(self, latest: Statistics, *runs: PastRun) -> None:
        """Store the latest statistics, with `runs` added to the folder's history or brought up to date in it."""
        with self.locked():
            past = stored.history if (stored := self.statistics() or self.statistics(_OUTDATED)) else []
            history = {(run.started, run.seed): run for run in (*past, *runs)}
            latest.history = sorted(history.values(), key=lambda run: run.started)
            self.write(STATISTICS, formats.dumps(latest.to_json(), statistics.FORMAT))
            (self.out / _OUTDATED).unlink(missing_ok=True)

    def outdate_statistics(self) -> None:
        """Keep the last run from passing for one that cannot store its own. It needs no room on the disk."""
        with self.locked(), suppress(FileNotFoundError):
            (self.out / STATISTICS).replace(self.out / _OUTDATED)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other writers out. It may be nested."""
        if self._is_locked:
            yield
            return
        try:
            self.out.mkdir(parents=True, exist_ok=True)
            with (self.out / ".lock").open("a") as lock:
                fcntl.lockf(lock, fcntl.LOCK_EX)
                self._is_locked = True
                try:
                    self._recover()
                    self._staging.mkdir()
                    yield
                finally:
                    self._is_locked = False
                    self._recover()
        except OSError as error:
            raise InputError(f"cannot write to {self.out}: {error.strerror}") from None

    def _recover(self) -> None:
        """Put back a folder whose replacement never arrived, and drop all that is left aside."""
        self._staging.mkdir(exist_ok=True)
        shutil.rmtree(self._staging)
        if self._replaced.exists():
            for folder in self._replaced.iterdir():
                if not (self._findings / folder.name).exists():
                    folder.rename(self._findings / folder.name)
            shutil.rmtree(self._replaced)


def _write_durably(path: Path, text: str) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
