"""How much does `irfuzz check` prove, at what cost, and does the solver agree with the lanes?

    python benchmarks/proofs.py rates [--functions 2000] [--seed 2] [--against PATH/TO/OTHER/irfuzz] [STRATEGY ...]
    python benchmarks/proofs.py agreement [--pairs 100000] [--seed 1]

`rates` checks what `opt-22`'s instcombine makes of generated functions. `agreement` takes pairs that are narrow enough
for the lanes to try every input, half of them wrong, and exits with 1 if the solver says otherwise of one.
"""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import numpy as np
from measuring import IRFUZZ, timed

from irfuzz import ir
from irfuzz.check.cases import link
from irfuzz.check.refinement.provable import is_closed
from irfuzz.check.refinement.solving import Question, Solver, Unknowns
from irfuzz.check.refinement.trial import Trial
from irfuzz.check.splitting import Split, settle_in_parts
from irfuzz.generate import case_bytes, generate, load_strategy, mutate
from irfuzz.interpret import Unsupported, execute, make_inputs
from irfuzz.interpret.state.choices import Tracked
from irfuzz.interpret.state.reading import LANGREF

INSTCOMBINE = ["prlimit", "--cpu=2", "opt-22", "-S", "-passes=instcombine<no-verify-fixpoint>"]
MOST_INPUTS = 5000
BATCH = 200


def instcombine(text: str) -> str:
    return timed(*INSTCOMBINE, given=text)[1].stdout


def combined(functions: Sequence[ir.Function]) -> tuple[str, str]:
    """Them before and after instcombine, but for any that it crashes on, hangs on or breaks."""
    kept: list[ir.Function] = []

    def settle(part: Sequence[ir.Function]) -> Split | None:
        if instcombine(str(link(part, exact=True)[0].module)):
            kept.extend(part)
        elif len(part) > 1:
            return Split()
        return None

    settle_in_parts(functions, settle)
    before = str(link(kept, exact=True)[0].module)
    return before, instcombine(before)


def rates(strategies: list[str], functions: int, seed: int, against: str | None) -> int:
    for strategy in strategies:
        with tempfile.TemporaryDirectory() as folder:
            source, target = Path(folder, "source.ll"), Path(folder, "target.ll")
            module, aim = ir.Module(), load_strategy(strategy)
            made = [generate(case_bytes(seed, index, aim), aim, f"f{index}", module) for index in range(functions)]
            for path, text in zip((source, target), combined(made), strict=True):
                path.write_text(text)
            seconds, checked = timed(*IRFUZZ, "check", source, target, "--jobs", 1, "--json")
            theirs = against and timed(against, "check", source, target, "--json")[0]
        ratio = f", {seconds / theirs:.1f} times the other's" if theirs else ""
        rows = [json.loads(line) for line in checked.stdout.splitlines()]
        words = Counter(
            "proved" if row["proved"] else " ".join([row["verdict"], *row.get("needs", ())]) for row in rows
        )
        print(
            f"{strategy}: {words['proved'] / len(rows):.1%} proved {dict(words)}; {seconds:.0f} CPU-s{ratio}",
            flush=True,
        )
    return 0


def candidates(seed: int) -> Iterator[tuple[ir.Function, ir.Function]]:
    """Narrow functions, each beside what instcombine makes of it, and beside mutants of that."""
    aims = [("integer", ["i4", "i3"]), ("integer", ["i5", "i2"]), ("vector", ["i2", "<2 x i2>"]), ("cfg", ["i3"])]
    strategies = [load_strategy(name, types=types, size=(2, 6)) for name, types in aims]
    for batch in count():
        strategy, module = strategies[batch % len(strategies)], ir.Module()
        indices = range(batch * BATCH, (batch + 1) * BATCH)
        sources = [generate(case_bytes(seed, index, strategy), strategy, f"f{index}", module) for index in indices]
        optimized = ir.parse(instcombine(str(module)) or str(module))
        for index, source in zip(indices, sources, strict=True):
            if make_inputs([source], 1, exhaustive_up_to=MOST_INPUTS).complete:
                yield source, (target := optimized.function(source.name))
                for turn in (1, 2):
                    mutant = mutate(case_bytes(seed + turn, index, strategy), [target], strategy)
                    if mutant.signature.text == source.signature.text:
                        yield source, mutant


def by_lanes(source: ir.Function, target: ir.Function) -> bool | None:
    """Whether the target is right. None if that takes more than trying each input, as after a freeze."""
    inputs = make_inputs([source, target], 1, exhaustive_up_to=MOST_INPUTS)
    if not inputs.complete or not is_closed(source, target, inputs):
        return None
    trial = Trial(execute(source, inputs, fuel=300), target, choices=Tracked(), reading=LANGREF)
    if not trial.unsettled.any():
        return True
    return False if Trial(trial.source, target).wrong.any() else None


def by_solver(source: ir.Function, target: ir.Function) -> bool | None:
    def question() -> Question:
        return Question(solver, make_inputs([source, target], 1), Unknowns(numbers=True, undef=False), turns=70)

    solver = Solver(1_000_000)
    try:
        if not question().obstacle_to_proof(target):
            return True
        return False if question().witness(target) else None
    except Unsupported:
        return None


@np.errstate(all="ignore")
def agreement(pairs: int, seed: int) -> int:
    answers: Counter[tuple[bool, bool | None]] = Counter()
    wanted = Counter({True: pairs // 2, False: pairs - pairs // 2})
    for source, target in candidates(seed):
        if not wanted.total():
            break
        if (is_right := by_lanes(source, target)) is None or not wanted[is_right]:
            continue
        wanted[is_right] -= 1
        answers[is_right, said := by_solver(source, target)] += 1
        if said is (not is_right):
            print(f"The lanes say {is_right}, and the solver {said}:\n{source}\n{target}", flush=True)
    for is_right, name in ((True, "right"), (False, "wrong")):
        agreed, disagreed, undecided = (answers[is_right, said] for said in (is_right, not is_right, None))
        print(
            f"{name} by the lanes: the solver agrees on {agreed:,}, disagrees on {disagreed}, cannot tell {undecided}"
        )
    return 1 if answers[True, False] or answers[False, True] else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    first, second = commands.add_parser("rates"), commands.add_parser("agreement")
    first.add_argument("strategies", nargs="*", default=["integer", "vector", "float", "cfg"])
    first.add_argument("--functions", type=int, default=2000)
    first.add_argument("--seed", type=int, default=2)
    first.add_argument("--against", help="another version's irfuzz, whose CPU time to compare with")
    second.add_argument("--pairs", type=int, default=100_000)
    second.add_argument("--seed", type=int, default=1)
    options = vars(parser.parse_args())
    sys.exit({"rates": rates, "agreement": agreement}[options.pop("command")](**options))
