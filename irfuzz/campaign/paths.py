"""Finding files of IR."""

from collections.abc import Iterable
from pathlib import Path

from irfuzz.errors import InputError


def ir_files(path: Path) -> list[Path]:
    """The file itself, or those under a folder."""
    if not path.exists():
        raise InputError(f"{path}: No such file or directory")
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in (".ll", ".bc") and not file.is_dir())


def lit_files(paths: Iterable[Path]) -> list[Path]:
    """Those files, and the .ll files under those folders. As for lit, a folder called Inputs holds no test."""
    found = []
    for path in paths:
        tests = [file for file in ir_files(path) if file == path or file.suffix.lower() == ".ll"]
        if not (tests := [file for file in tests if "Inputs" not in file.relative_to(path).parts]):
            raise InputError(f"{path}: it has no .ll file")
        found += tests
    return found
