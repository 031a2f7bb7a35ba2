"""A target without scalable vectors aborts on one, even in its cost model. That is the input's fault, and no bug."""

from __future__ import annotations

import re
from collections.abc import Iterable

NO_SCALABLE_VECTORS = "scalable vectors, on a target that has none"
_FEATURES = re.compile(r"\+(sve.*|sme.*|v9.*|v|zv.*|rv[ab]2\d.*)")


def mentions_scalable_vectors(text: str) -> bool:
    return "<vscale x " in text


def lacks_scalable_vectors(triple: str, features: Iterable[str] | None = None) -> bool:
    """Only if that is sure. `features` are all that are turned on, or None if a CPU may imply more."""
    if re.match(r"x86|amd64|i[3-6]86", triple):
        return True
    has_an_extension = triple.startswith(("aarch64", "arm64", "riscv"))
    return has_an_extension and features is not None and not any(map(_FEATURES.fullmatch, features))
