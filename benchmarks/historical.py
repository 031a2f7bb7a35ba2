"""How reliably a bare `irfuzz run --pass NAME@VERSION` catches the bugs of each historical pass.

    python benchmarks/historical.py [--seeds 10] [--seconds 20] [PASS]...

A run has one job, and is stopped once it has stored every kind of finding that is expected of it. The budget and the
times are CPU seconds, start-up and reduction included. Exits with 1 if a pass is caught on under 9 seeds in 10.
"""

from __future__ import annotations

import argparse
import signal
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from subprocess import DEVNULL

import psutil

from irfuzz.campaign.store.folder import Store

EXPECTED = {
    "reg2mem@2002": {"miscompile", "invalid-ir", "dangling-use"},
    "store-merge@2015": {"miscompile", "debug-info"},
    "lower-atomics@emscripten": {"contract"},
    "arc-contract@2014": {"miscompile", "use-after-erase"},
    "indvars@2009": {"contract"},
}
IRFUZZ = (sys.executable, "-c", "from irfuzz.cli import main; main()")


def cpu_seconds(process: psutil.Process) -> float:
    total = 0.0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total


def hunt(name: str, seed: int, budget: float) -> tuple[set[str], float]:
    """The expected kinds that were not found, and the time taken."""
    with tempfile.TemporaryDirectory() as out:
        options = ("--pass", name, "--seed", str(seed), "--jobs", "1", "--time", "1h", "--out", out)
        run = psutil.Popen([*IRFUZZ, "run", *options], stdout=DEVNULL, stderr=DEVNULL)
        missing, spent = EXPECTED[name], 0.0
        while missing and spent < budget and run.poll() is None:
            time.sleep(0.2)
            missing = EXPECTED[name] - {finding.kind.value for finding in Store(out).findings()}
            spent = cpu_seconds(run)
        run.send_signal(signal.SIGTERM)
        run.wait()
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
