"""What this machine's processor can run."""

from __future__ import annotations

import platform
import sys
from functools import cache

from irfuzz.llvm import library

IS_X86_64 = sys.platform == "linux" and platform.machine() == "x86_64"
# What each level of the x86-64 psABI adds, by LLVM's names.
_LEVELS = {
    "x86-64": "",
    "x86-64-v2": "cx16 sahf popcnt sse3 sse4.1 sse4.2 ssse3",
    "x86-64-v3": "avx avx2 bmi bmi2 f16c fma lzcnt movbe xsave",
    "x86-64-v4": "avx512f avx512bw avx512cd avx512dq avx512vl",
}
# A virtual machine or a cheap model may lack these, although LLVM gives them to a CPU of its name.
_OFTEN_HIDDEN = ("avx", "avx2", "avx512f", "bmi", "bmi2", "gfni", "avxvnni")


@cache
def _features() -> frozenset[str]:
    return frozenset(name for name, is_there in library.binding().get_host_cpu_features().items() if is_there)


def refuses_unknown() -> bool:
    """An older processor takes `lzcnt` and `tzcnt` for other instructions, where it should trap."""
    return {"lzcnt", "bmi"} <= _features()


@cache
def cpus() -> tuple[str, ...]:
    """Each level that it has, the least first, and then itself, with any features to take away after commas."""
    levels: list[str] = []
    for name, added in _LEVELS.items():
        if not IS_X86_64 or not _features().issuperset(added.split()):
            break
        levels.append(name)
    own = library.binding().get_host_cpu_name() if IS_X86_64 else "generic"
    if own in ("generic", *levels):
        return tuple(levels) or ("x86-64",)
    return *levels, ",".join([own, *(f"-{name}" for name in _OFTEN_HIDDEN if name not in _features())])
