"""From reached blocks to functions and source lines."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from irfuzz.campaign.store.coverage_map import CoverageMap, MachineFunction
from irfuzz.coverage.lines import Lines
from irfuzz.coverage.probe import Part


def coverage_map(
    pass_name: str,
    parts: Sequence[Part],
    lines: Sequence[Lines],
    is_reached: NDArray[np.bool_],
    was_idle: NDArray[np.bool_],
) -> CoverageMap:
    """`lines` has a table for each part. `was_idle` marks the blocks that an empty module reaches."""
    found = CoverageMap(pass_name)
    for part, table in zip(parts, lines, strict=True):
        binary, own = part.binary, is_reached[part.first : part.span.stop]
        functions = np.unique(binary.functions_of(np.flatnonzero(own)))
        spans = np.searchsorted(binary.blocks, binary.bounds[functions]).tolist()
        for function, (start, stop) in zip(functions.tolist(), spans, strict=True):
            bits = int.from_bytes(np.packbits(own[start:stop], bitorder="little"), "little")
            key = f"{binary.build_id[:12]}+{binary.bounds[function, 0]:#x}"
            is_setup = bool(was_idle[part.first + start])
            found.functions[key] = MachineFunction(
                binary.name(function), stop - start, f"{bits:x}", part.is_plugin, is_setup
            )
        ran = {file: {str(n): bool(own[list(each)].any()) for n, each in rows.items()} for file, rows in table.items()}
        found.absorb(CoverageMap(pass_name, lines=ran))
    return found
