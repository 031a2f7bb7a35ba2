"""Reading the functions that `--corpus` gives to mutate."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from irfuzz import ir
from irfuzz.campaign.paths import ir_files
from irfuzz.errors import InputError
from irfuzz.llvm import read_module


@dataclass(slots=True)
class Examples:
    """A project's tests hold invalid IR on purpose, so a file that cannot be read is only `skipped`, with why."""

    functions: list[ir.Function] = field(default_factory=list)
    files: int = 0
    skipped: list[str] = field(default_factory=list)


def read_examples(paths: Iterable[Path]) -> Examples:
    examples = Examples()
    for path in paths:
        before = len(examples.functions), len(examples.skipped)
        for file in ir_files(path):
            try:
                examples.functions += read_module(file).definitions
                examples.files += 1
            except InputError as error:
                examples.skipped.append(str(error))
        if len(examples.functions) == before[0]:
            why = "".join(f"\n{reason}" for reason in examples.skipped[before[1] :][:1])
            raise InputError(f"--corpus {path}: it has no .ll or .bc file that defines a function{why}")
    return examples
