"""How reliably a bare `irfuzz run --pass NAME@VERSION` catches the bugs of each historical pass.

    python benchmarks/historical.py [--seeds 10] [--seconds 20] [PASS]...

A run has one job, and is stopped once it has stored every kind of finding that is expected of it. The budget and the
times are CPU seconds, start-up and reduction included. Exits with 1 if a pass is caught on under 9 seeds in 10.
"""

from __future__ import annotations

import argparse
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from measuring import fuzzing

EXPECTED = {
    "reg2mem@2002": {"miscompile", "invalid-ir", "dangling-use"},
    "store-merge@2015": {"miscompile", "debug-info"},
    "lower-atomics@emscripten": {"contract"},
    "arc-contract@2014": {"miscompile", "use-after-erase"},
    "indvars@2009": {"contract"},
}


def hunt(name: str, seed: int, budget: float) -> tuple[set[str], float]:
    """The expected kinds that were not found, and the time taken."""
    missing, spent = EXPECTED[name], 0.0
    with (
        tempfile.TemporaryDirectory() as out,
        closing(fuzzing(Path(out), budget, "--pass", name, "--seed", seed, pause=0.2)) as progress,
    ):
        for spent, findings in progress:
            if not (missing := EXPECTED[name] - {finding.kind.value for finding in findings}):
                return missing, spent
    return missing, spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("passes", nargs="*", default=list(EXPECTED))
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=20)
    arguments = parser.parse_args()
    is_met = True
    for name in arguments.passes:
        runs = {seed: hunt(name, seed, arguments.seconds) for seed in range(1, arguments.seeds + 1)}
        times = [spent for _, spent in runs.values()]
        misses = [f"; seed {seed} lacks {', '.join(sorted(kinds))}" for seed, (kinds, _) in runs.items() if kinds]
        print(
            f"{name:26}{len(runs) - len(misses)} of {len(runs)} seeds, median {statistics.median(times):.1f} s,",
            f"slowest {max(times):.1f} s{''.join(misses)}",
            flush=True,
        )
        is_met &= 10 * len(misses) <= len(runs)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
