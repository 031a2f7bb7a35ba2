"""Finding files of IR."""

from pathlib import Path

from irfuzz.errors import InputError


def ir_files(path: Path) -> list[Path]:
    """The file itself, or those under a folder."""
    if not path.exists():
        raise InputError(f"{path}: No such file or directory")
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in (".ll", ".bc") and not file.is_dir())
