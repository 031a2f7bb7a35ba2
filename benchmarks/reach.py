"""How much of InstCombine the corpus of one run reaches.

    python benchmarks/reach.py OUT [--seconds 600] [--seed 1] [--opt opt-22] [--code 0x5e6e000-0x5f7a380]

It runs `irfuzz run --pass opt:instcombine` until that has used so much CPU time, and then runs each file of the corpus
alone. `--code` gives the addresses of lib/Transforms/InstCombine, by default those in Debian's libLLVM 22.1.8.
"""

import argparse
from pathlib import Path

from measuring import fuzzing

from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.coverage import Probe

PASS = "opt:instcombine"


def reach(out: Path, opt: str, start: int, stop: int) -> None:
    subject, files = load_subject(PASS, SubjectOptions(opt=opt)), sorted((out / "corpus").rglob("*.ll"))
    with Probe(subject.program) as probe:
        addresses = probe.parts[0].binary.blocks
        is_own = (start <= addresses) & (addresses < stop)
        probe.disarm((~is_own).nonzero()[0])
        for path in files:
            probe.disarm(probe.run(path.read_text(), subject.limits(True)).blocks)
        reached = is_own.sum() - probe.armed.sum()
    print(f"{len(files):,} files reach {reached:,} of {is_own.sum():,} blocks: {reached / is_own.sum():.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opt", default="opt-22")
    parser.add_argument("--code", default="0x5e6e000-0x5f7a380")
    options = parser.parse_args()
    for _ in fuzzing(options.out, options.seconds, "--pass", PASS, "--opt", options.opt, "--seed", options.seed):
        pass
    reach(options.out, options.opt, *(int(each, 16) for each in options.code.split("-")))
