"""All that a run reached of an LLVM pass's machine code, in a form that needs no binary to read or to join."""

from __future__ import annotations

import linecache
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from irfuzz.campaign.store import formats
from irfuzz.campaign.store.kept import file_name
from irfuzz.campaign.store.statistics import DarkFunction, MachineCoverage, PassCoverage, Statistics, UnreachedLine

FORMAT = 1
FOLDER = "coverage"
_DARKEST = 30


@dataclass(slots=True)
class MachineFunction:
    """`reached` is a hexadecimal number with a bit for each of its `blocks`, the first block lowest.

    One that `is_setup` runs on an empty module too.
    """

    name: str
    blocks: int
    reached: str
    is_plugin: bool = False
    is_setup: bool = False

    @property
    def count(self) -> int:
        return int(self.reached, 16).bit_count()


@dataclass(slots=True)
class CoverageMap:
    """`functions` are those that were entered, by build id and address. `lines` says by file and line if it ran."""

    pass_name: str
    functions: dict[str, MachineFunction] = field(default_factory=dict)
    lines: dict[str, dict[str, bool]] = field(default_factory=dict)

    def absorb(self, other: CoverageMap) -> None:
        for key, function in other.functions.items():
            reached = int(function.reached, 16) | int(self.functions.get(key, function).reached, 16)
            self.functions[key] = replace(function, reached=f"{reached:x}")
        for file, lines in other.lines.items():
            own = self.lines.setdefault(file, {})
            own |= {line: has_run or own.get(line, False) for line, has_run in lines.items()}

    def describe(self, statistics: Statistics) -> None:
        """Fill in the figures that statistics give of it."""
        coverage = statistics.machine_coverage.setdefault(self.pass_name, MachineCoverage())
        functions = self.functions.values()
        coverage.blocks = sum(each.count for each in functions)
        coverage.functions, coverage.blocks_in_functions = len(functions), sum(each.blocks for each in functions)
        dark = [each for each in functions if each.name and each.count < each.blocks and not each.is_setup]
        dark.sort(key=lambda each: (not each.is_plugin, each.count - each.blocks, each.name))
        coverage.darkest = [DarkFunction(each.name, each.blocks, each.count) for each in dark[:_DARKEST]]
        if self.lines:
            statistics.coverage[self.pass_name] = self._line_coverage()

    def _line_coverage(self) -> PassCoverage:
        rows = [(file, int(line), has_run) for file, lines in self.lines.items() for line, has_run in lines.items()]
        dark = [
            UnreachedLine(file, line, linecache.getline(file, line).strip())
            for file, line, has_run in sorted(rows)
            if not has_run
        ]
        return PassCoverage(len(rows), dark)

    def files(self) -> dict[str, str]:
        """By path in the output folder."""
        stem = f"{FOLDER}/{file_name(self.pass_name)}"
        files = {f"{stem}.json": formats.dumps(asdict(self), FORMAT)}
        return files | {f"{stem}.info": self._lcov()} if self.lines else files

    def _lcov(self) -> str:
        rows = []
        for file, lines in sorted(self.lines.items()):
            rows += [f"SF:{' '.join(file.splitlines())}", *(f"DA:{n},{lines[n]:d}" for n in sorted(lines, key=int))]
            rows += [f"LF:{len(lines)}", f"LH:{sum(lines.values())}", "end_of_record"]
        return "\n".join(rows) + "\n"

    @classmethod
    def read(cls, path: Path) -> CoverageMap:
        def build(data: formats.Json) -> CoverageMap:
            stored = formats.decode(cls, data)
            stored.describe(Statistics())  # which reads every number
            return stored

        return formats.load(path, FORMAT, build)
