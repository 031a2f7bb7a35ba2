"""Versioned JSON files. docs/formats.md describes each."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from irfuzz.errors import InputError

Json = dict[str, Any]
Loaded = TypeVar("Loaded")


def dumps(data: Json, version: int) -> str:
    return json.dumps({"format": version, **data}, indent=2) + "\n"


def load(path: Path, version: int, build: Callable[[Json], Loaded]) -> Loaded:
    """Read a stored file, refusing one that is damaged or that a newer irfuzz wrote."""
    try:
        data = json.loads(path.read_bytes())
        stored = data.pop("format")
        if stored > version:
            raise InputError(
                f"{path}: format {stored} is newer than this irfuzz reads ({version}). Upgrade irfuzz, or use "
                "another folder. Nothing was changed."
            )
        return build(data)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    except KeyError as error:
        raise InputError(f"{path}: damaged: it lacks {error}") from None
    except (AttributeError, TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: damaged: {error}") from None
