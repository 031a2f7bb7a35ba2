"""Finding files of IR."""

from collections.abc import Iterable
from pathlib import Path
from stat import S_ISDIR

from irfuzz.errors import InputError


def ir_files(path: Path) -> list[Path]:
    """The file itself, or those under a folder."""
    try:
        if not S_ISDIR(path.stat().st_mode):
            return [path]
        return sorted(file for file in path.rglob("*") if file.suffix.lower() in (".ll", ".bc") and not file.is_dir())
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    except ValueError as error:  # a NUL, which a configuration file can spell
        raise InputError(f"{str(path)!r}: {error}") from None


def lit_files(paths: Iterable[Path]) -> list[Path]:
    """Those files, and the .ll files under those folders. As for lit, a folder called Inputs holds no test."""
    found = []
    for path in paths:
        tests = [file for file in ir_files(path) if file == path or file.suffix.lower() == ".ll"]
        if not (tests := [file for file in tests if "Inputs" not in file.relative_to(path).parts]):
            raise InputError(f"{path}: it has no .ll file")
        found += tests
    return found
