"""What a git checkout has changed since a revision: its tests, and the lines of its code."""

from __future__ import annotations

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from irfuzz.campaign.store.finding import MANIFEST
from irfuzz.campaign.store.folder import STATISTICS
from irfuzz.errors import InputError

_CODE = (".cpp", ".cc", ".cxx", ".c", ".h", ".hpp", ".inc", ".def")
_HUNK = re.compile(r"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.MULTILINE)
_PLAIN_DIFF = ("--literal-pathspecs", "diff", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames")

Lines = dict[Path, list[range]]


@dataclass(frozen=True)
class Patch:
    """`base` is the commit that it starts from. Paths are relative to the current folder."""

    base: str
    tests: Lines
    code: Lines

    @classmethod
    def since(cls, revision: str | None, out: Path) -> Patch:
        """From where the working tree parted from `revision`. What irfuzz wrote, under `out` or elsewhere, is no test.

        With no revision it is the uncommitted work, or else the last commit.
        """
        root = Path(_git(Path.cwd(), "rev-parse", "--show-toplevel").removesuffix("\n"))
        if revision is None:
            revision = "HEAD" if _git(root, *_PLAIN_DIFF, "--name-only", "HEAD", "--") else "HEAD~1"
        try:
            commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").strip()
            base = _git(root, "merge-base", commit, "HEAD").strip()
        except InputError:
            raise InputError(f"git knows no commit '{revision}' that shares its history with HEAD") from None
        tracked = _git(root, *_PLAIN_DIFF, "--name-only", "-z", "--diff-filter=d", base, "--").split("\0")
        new = _git(root, "ls-files", "-z", "--others", "--exclude-standard").split("\0")
        tests, code = Lines(), Lines()
        for name in filter(None, [*tracked, *new]):
            file = root / name
            is_test = file.suffix == ".ll" and "Inputs" not in Path(name).parts and not _is_output(file, out)
            if (is_test or file.suffix in _CODE) and file.is_file():
                lines = _changed_lines(root, base, name) if name in tracked else _all_lines(file)
                (tests if is_test else code)[Path(os.path.relpath(file))] = lines
        return cls(base, tests, code)


def _is_output(file: Path, out: Path) -> bool:
    is_kept = any(folder.name == "corpus" and (folder.parent / STATISTICS).exists() for folder in file.parents)
    return is_kept or file.is_relative_to(out.resolve()) or (file.parent / MANIFEST).exists()


def _changed_lines(root: Path, base: str, name: str) -> list[range]:
    """Where lines were only taken away, those on either side."""
    hunks = _HUNK.findall(_git(root, *_PLAIN_DIFF, "--text", "--unified=0", "--inter-hunk-context=0", base, "--", name))
    return [range(max(int(start), 1), int(start) + (int(count or 1) or 2)) for start, count in hunks]


def _all_lines(file: Path) -> list[range]:
    return [range(1, file.read_bytes().count(b"\n") + 2)]


def _git(folder: Path, *words: str) -> str:
    try:
        done = subprocess.run(["git", *words], cwd=folder, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    except OSError as error:
        raise InputError(f"cannot run git: {error.strerror}") from None
    if done.returncode:
        raise InputError(f"git: {os.fsdecode(done.stderr).strip()}")
    return os.fsdecode(done.stdout)
