"""The nightly hunt in LLVM by CPU time: how soon it has its first finding, and how many it has over time.

    python benchmarks/hunt.py OUT [--minutes 30] [--seed 1] [OPTION OF irfuzz run]...

It runs ci/nightly-llvm.toml, into a new folder. For another release, add `--opt opt-14 --pass opt:instcombine` or the
like. Times include those of `opt`, `llc` and reduction. One bug of LLVM can give several findings.
"""

import argparse
from pathlib import Path

from measuring import fuzzing

CONFIG = Path(__file__).parents[1] / "ci" / "nightly-llvm.toml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=30, help="the CPU budget")
    parser.add_argument("--seed", type=int, default=1)
    options, for_the_run = parser.parse_known_args()
    if options.out.exists():
        parser.error(f"{options.out} exists, and what it holds would count as found")

    budget, first_seen = options.minutes * 60, dict[str, float]()
    for spent, findings in fuzzing(options.out, budget, "--config", CONFIG, "--seed", options.seed, *for_the_run):
        for finding in findings:
            if first_seen.keys().isdisjoint(finding.ids):
                first_seen[finding.id] = min(spent, budget)
                print(f"{spent:7.0f} s  {finding.id}  {finding.narrowed_pass}  {finding.cause}", flush=True)

    print("\n| CPU minutes | findings |\n| --- | --- |")
    for share in (1 / 30, 1 / 6, 1 / 3, 2 / 3, 1):
        print(f"| {options.minutes * share:.1f} | {sum(time <= budget * share for time in first_seen.values())} |")


if __name__ == "__main__":
    main()
