"""For speed.py: check functions as `irfuzz check --pass opt:O2` does, and print how many blocks ran on judged inputs.

    python benchmarks/blocks_run.py OPT '{"FILE": ["FUNCTION"]}'

It also runs on release 0.1, which could neither pick functions nor count blocks.
"""

import json
import sys
from pathlib import Path

from irfuzz import ir

try:
    from irfuzz.check.subjects.loading import SubjectOptions, load_subject

    def blocks_run(outcome):
        return outcome.evidence.blocks_run

except ImportError:
    from irfuzz.check import refinement
    from irfuzz.check.subjects import SubjectOptions, load_subject
    from irfuzz.interpret.control import Activation

    go, attempt, judged = Activation._go, refinement.attempt, set()

    def noting_lanes(self, terminator, successor, lanes):
        if len(self.m.frames) == 1:
            arrived = vars(self.m).setdefault("arrived", {})
            arrived[successor] = arrived[successor] | lanes if successor in arrived else lanes
        go(self, terminator, successor, lanes)

    def noting_blocks(*args, **options):
        trial = attempt(*args, **options)
        agreeing = trial.agreeing
        for run in filter(None, (trial.source, trial.target)):
            arrived = {run.function.entry: agreeing, **vars(run.machine).get("arrived", {})}
            judged.update(block for block, lanes in arrived.items() if (lanes & agreeing).any())
        return trial

    Activation._go, refinement.attempt = noting_lanes, noting_blocks

    def blocks_run(outcome):
        count = len(judged)
        judged.clear()
        return count


subject, total = load_subject("opt:O2", SubjectOptions(opt=sys.argv[1])), 0
for file, names in json.loads(sys.argv[2]).items():
    for function in ir.parse(Path(file).read_text()).definitions:
        if function.name in names:
            total += blocks_run(subject.examine([function], thorough=True)[0])
print(total)
