"""The whole of `irfuzz run` on a back end, over one `llc` on the same functions, in CPU time.

    python benchmarks/back_ends.py [--cases 3000] [--flags=-O2] [STRATEGY...]

Start-up, the harness, linking and the reduction of any finding all count.
"""

import argparse
import json
import shlex
from tempfile import TemporaryDirectory

from measuring import IRFUZZ, timed

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy

SEED = 1


def row(name: str, cases: int, flags: str) -> str:
    strategy, module = load_strategy(name), ir.Module()
    for index in range(cases):
        generate(case_bytes(SEED, index, strategy), strategy, f"f{index}", module)
    llc = ["llc-22", *shlex.split(flags), "-verify-machineinstrs", "-filetype=obj", "-o", "/dev/null"]
    alone, compiled = timed(*llc, given=str(module))
    if compiled.returncode:
        return f"| `{name}` | llc alone fails on one of them | | |"
    with TemporaryDirectory() as out:
        options = ["--strategy", name, "--cases", str(cases), "--seed", str(SEED), "--jobs", "1", "--out", out]
        whole, ran = timed(*IRFUZZ, "run", "--pass", f"llc:{flags}", "--json", *options)
    return f"| `{name}` | {whole / alone:.1f} | {cases / whole:,.0f} | {len(json.loads(ran.stdout)['findings'])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("strategies", nargs="*", default=["backend-flow"])
    parser.add_argument("--cases", type=int, default=3000)
    parser.add_argument("--flags", default="-O2")
    arguments = parser.parse_args()
    print("| strategy | ratio | functions a second | findings reduced |\n| --- | --- | --- | --- |")
    for name in arguments.strategies:
        print(row(name, arguments.cases, arguments.flags), flush=True)


if __name__ == "__main__":
    main()
