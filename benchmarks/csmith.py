"""Csmith programs through irfuzz's parser, printer and interpreter, against the native checksum.

    python benchmarks/csmith.py [--programs 50] [--first-seed 1]

Needs Debian's csmith, libcsmith-dev, clang-22 and llvm-22. Exits with 1 if any checksum differs.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from irfuzz.cli.options import Exit
from irfuzz.llvm import read_module

LEVELS = ("-O0", "-O2 -g")
CLANG = ("clang-22", "-w", "-I/usr/include/csmith")
NATIVE_SECONDS = 5  # many Csmith programs never end


def run(*command: str | Path, cwd: Path, timeout: float | None = None) -> str:
    return subprocess.run(command, cwd=cwd, timeout=timeout, text=True, stdout=subprocess.PIPE, check=True).stdout


def programs(first_seed: int, folder: Path) -> Iterator[tuple[Path, str]]:
    """Each program that ends, with what it prints."""
    for seed in count(first_seed):
        source = folder / f"seed{seed}.c"
        source.write_text(run("csmith", "--seed", str(seed), "--no-argc", cwd=folder))
        run(*CLANG, source, "-o", "native", cwd=folder)
        try:
            yield source, run(folder / "native", cwd=folder, timeout=NATIVE_SECONDS)
        except subprocess.TimeoutExpired:
            continue


def compare(source: Path, level: str, expected: str) -> tuple[str, str]:
    """How the reprinted IR did when compiled, and how the original did under `irfuzz exec`."""
    folder = source.parent
    run(*CLANG, *level.split(), "-S", "-emit-llvm", source, "-o", "original.ll", cwd=folder)
    (folder / "printed.ll").write_text(str(read_module(folder / "original.ll")))
    complaints = subprocess.run(["opt-22", "-disable-output", "printed.ll"], cwd=folder, capture_output=True).stderr
    if complaints:  # LLVM only warns when it drops broken debug info
        return "DIFFERENT", "not run"
    run(*CLANG, "printed.ll", "-o", "printed", cwd=folder)
    printed = "same" if run(folder / "printed", cwd=folder) == expected else "DIFFERENT"
    command = [sys.executable, "-m", "irfuzz", "exec", "original.ll"]
    interpreted = subprocess.run(command, cwd=folder, text=True, capture_output=True)
    if expected in interpreted.stdout:
        return printed, "same"
    is_unfinished = interpreted.returncode == Exit.INCOMPLETE and not interpreted.stderr  # an error goes there
    return printed, "out of fuel" if is_unfinished else "DIFFERENT"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--programs", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=1)
    options = parser.parse_args()
    round_trips, interpreted = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for source, expected in islice(programs(options.first_seed, Path(folder)), options.programs):
            for level in LEVELS:
                round_trip, executed = compare(source, level, expected)
                print(f"{source.name:12} {level:7} round trip: {round_trip:10} exec: {executed}", flush=True)
                round_trips[round_trip] += 1
                interpreted[executed] += 1
    print(f"round trip: {dict(round_trips)}\nexec: {dict(interpreted)}")
    return int("DIFFERENT" in round_trips + interpreted)


if __name__ == "__main__":
    sys.exit(main())
