"""The standard hunt for miscompiles in one LLVM release: time to the first bug, and distinct causes over time.

    python benchmarks/hunt.py 22 [--minutes 30] [--seed 1] [--out hunt-22] [--only instcombine]

The release is 14, 19 or 22, for Debian's `opt-N`, or `llvmlite`. Times are CPU time, that of `opt` and of reduction
included. A cause is what irfuzz groups as one finding, so one bug of LLVM can count more than once.
"""

from __future__ import annotations

import argparse
import json
import resource
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from irfuzz.campaign.store.finding import Finding

SLICES = 60  # the budget is spent in about this many runs, each on the target that is furthest behind


@dataclass
class Target:
    name: str
    weight: float
    passes: str
    strategies: str
    cpu_seconds: float = 0.0
    cases: int = 0


def opt_targets() -> list[Target]:
    cfg_options = "switch-to-lookup;forward-switch-cond;hoist-common-insts;sink-common-insts"
    unswitch = "simple-loop-unswitch<nontrivial>"
    ranges = "correlated-propagation,sccp,constraint-elimination"
    table = [
        ("instcombine-integer", 14, "instcombine", "integer"),
        ("instcombine-vector", 12, "instcombine", "vector"),
        ("instcombine-float", 12, "instcombine", "float"),
        ("instcombine-mixed", 6, "instcombine", "cfg memory pointers calls"),
        ("instcombine-seeds", 2, "instcombine", "seeds"),
        ("instsimplify", 4, "instsimplify", "integer vector float pointers"),
        ("arithmetic", 5, "reassociate,bdce,aggressive-instcombine,div-rem-pairs,float2int", "integer vector float"),
        ("vector-combine", 5, "vector-combine", "vector-x86"),
        ("ranges", 5, f"{ranges},jump-threading", "integer vector cfg loops"),
        ("simplifycfg", 4, f"simplifycfg<{cfg_options}>", "cfg memory"),
        ("redundancy", 5, "early-cse<memssa>,gvn", "mixed memory"),
        ("hoisting", 3, "gvn-hoist,gvn-sink,newgvn,sink", "cfg memory"),
        ("addresses", 3, "separate-const-offset-from-gep,slsr,nary-reassociate", "pointers integer"),
        ("memory", 4, "memcpyopt,dse,mldst-motion,sroa", "memory"),
        ("indvars", 4, "loop(loop-rotate,indvars,loop-idiom,loop-deletion)", "loops"),
        ("licm", 3, f"loop-mssa(licm,{unswitch}),loop-unroll<runtime>", "loops"),
        ("loop-reduce", 2, "loop(loop-reduce)", "loops"),
        ("vectorizers", 5, "loop(loop-rotate),loop-vectorize,slp-vectorizer", "loops memory"),
        ("inline", 3, "ipsccp,cgscc(function-attrs,argpromotion,inline,function(tailcallelim))", "calls"),
        ("O3", 5, "default<O3>", "mixed"),
    ]
    return [Target(name, weight, f"opt:{passes}", strategies) for name, weight, passes, strategies in table]


def llvmlite_targets() -> list[Target]:
    table = [
        ("instcombine", 5, "instcombine", "integer vector float mixed"),
        ("scalar", 2, "reassociate,aggressive-instcombine,sccp,newgvn,sink,adce", "mixed"),
        ("cfg", 2, "jump-threading,simplifycfg,lower-switch,mergereturn,break-crit-edges,reg2mem,dce", "cfg"),
        ("memory", 2, "memcpyopt,dse,sroa", "memory"),
        ("loops", 2, "loop-simplify,lcssa,loop-rotate,loop-deletion,loop-unroll-and-jam,loop-unroll", "loops"),
        ("loop-reduce", 1, "loop-reduce", "loops"),
        (
            "calls",
            2,
            "ipsccp,globalopt,function-attrs,rpo-function-attrs,argpromotion,deadargelim,tailcallelim,always-inline",
            "calls",
        ),
        *((level, 2, level, "mixed loops") for level in ("O1", "O2", "O3")),
    ]
    return [Target(name, weight, f"llvm:{passes}", strategies) for name, weight, passes, strategies in table]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def command(target: Target, release: str, seconds: float, seed: int, out: Path) -> list[str]:
    words = [sys.executable, "-m", "irfuzz", "run", "--json", "--jobs", "1", "--pass", target.passes]
    words += ["--time", f"{seconds:.0f}s", "--seed", str(seed), "--out", str(out / target.name)]
    words += ["--jit"] if release == "llvmlite" else ["--opt", f"opt-{release}"]
    return words + [word for strategy in target.strategies.split() for word in ("--strategy", strategy)]


def hunt(targets: list[Target], release: str, budget: float, seed: int, out: Path) -> list[float]:
    """The CPU time at which each cause was first seen."""
    found: dict[str, float] = {}
    slowdown = 1.0  # seconds by the clock for one of CPU time, on a busy machine
    while (spent := cpu_seconds()) < budget:
        target = min(targets, key=lambda each: each.cpu_seconds / each.weight)
        seconds, seed = slowdown * min(max(budget / SLICES, 8), budget - spent + 1), seed + 1000
        started = datetime.now(UTC)
        done = subprocess.run(command(target, release, seconds, seed, out), capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1, 3):
            sys.exit(f"{target.name}: {done.stderr}")
        summary, cost, elapsed = json.loads(done.stdout), cpu_seconds() - spent, datetime.now(UTC) - started
        slowdown = max(elapsed.total_seconds() / cost, 1)
        target.cpu_seconds += cost
        target.cases += summary["cases"]
        for entry in summary["findings"]:
            finding = Finding.read(Path(entry["dir"]))
            if finding.cause not in found:
                share = max((datetime.fromisoformat(finding.first_seen) - started) / elapsed, 0)
                found[finding.cause] = spent + share * cost
                print(f"{found[finding.cause]:7.0f} s  {finding.narrowed_pass}  {finding.cause}  {entry['dir']}")
        sys.stdout.flush()
    return sorted(found.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("release", choices=("14", "19", "22", "llvmlite"))
    parser.add_argument("--minutes", type=float, default=30, help="the CPU budget")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: hunt-RELEASE. Use a new folder for a fair measurement.")
    parser.add_argument("--only", nargs="+", default=[""], help="the targets whose names start with these words")
    options = parser.parse_args()
    targets = llvmlite_targets() if options.release == "llvmlite" else opt_targets()
    targets = [target for target in targets if target.name.startswith(tuple(options.only))]
    if not targets:
        parser.error("--only matches no target")
    budget = options.minutes * 60
    times = hunt(targets, options.release, budget, options.seed, options.out or Path(f"hunt-{options.release}"))
    print("\n| target | CPU seconds | cases |\n| --- | --- | --- |")
    for target in targets:
        print(f"| {target.name} | {target.cpu_seconds:.0f} | {target.cases:,} |")
    print("\n| CPU minutes | distinct causes |\n| --- | --- |")
    for share in (1 / 30, 1 / 6, 1 / 3, 2 / 3):
        print(f"| {options.minutes * share:.1f} | {sum(time <= budget * share for time in times)} |")
    print(f"| {cpu_seconds() / 60:.1f} | {len(times)} |")
    print(f"\nFirst bug after {times[0]:.0f} CPU seconds." if times else "\nNo bug found.")


if __name__ == "__main__":
    main()
