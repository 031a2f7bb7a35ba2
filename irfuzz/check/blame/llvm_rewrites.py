"""The one rewrite of an LLVM pass after which refinement fails, found with the pass's debug counter."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from irfuzz import ir
from irfuzz.analysis.promises import POISON_PROMISES
from irfuzz.check.blame.judging import judge_of_states
from irfuzz.check.blame.machine_code import editing_function
from irfuzz.check.outcome import Culprit, Failure, Need
from irfuzz.check.ranking import needs_of
from irfuzz.check.rewrite import families_of, gone_and_made, with_new_promises
from irfuzz.llvm.counters import COUNTERS
from irfuzz.llvm.tools import Tool
from irfuzz.process import Limits, Output

_MOST_TURNS = 1 << 12
_MOST_TRIED_ALONE = 12
_NO_TURN = range(1 << 30, (1 << 30) + 1)


def blame_rewrite(tool: Tool, failure: Failure, limits: Limits) -> Failure:
    """For one pass on a small function. The cause is what that rewrite takes and makes, its needs, and its code."""
    if not failure.is_of_a_pair or failure.site or tool.only_pass is None:
        return failure
    fails = judge_of_states(failure)

    def output(text: str, turns: range) -> str:
        counted = tool.counted(turns)
        result = counted.run(text, limits) if counted else None
        return result.text if isinstance(result, Output) else ""

    step = _first_failing_step(lambda turns: output(failure.source, range(turns) or _NO_TURN), fails)
    before, after = step or (failure.source, failure.target)
    try:
        old, new = (ir.parse(text).function(failure.function) for text in (before, after))
    except (ir.ParseError, KeyError):
        return failure
    gone, made = gone_and_made(old, new)
    if not gone and not made:
        gone = made = [call for call, _ in with_new_promises(old, new)]
    needs = needs_of(failure)
    if len(needs) == 1 and _trusts_an_operand(needs[0], made, fails):
        site = f"{tool.only_pass} relies on the sign of an operand that it leaves alone, needing {needs[0]}"
        return replace(failure, culprit=Culprit(site, [], before, after, is_one_rewrite=step is not None))
    if not needs and _overlooks_an_attribute(old, new, fails):
        site = (
            f"{tool.only_pass} overlooks that an attribute of a call that it leaves alone can make an argument poison"
        )
        return replace(failure, culprit=Culprit(site, [], before, after, is_one_rewrite=step is not None))
    if step is None:
        return failure
    turn = next((turn for turn in _turns_to_try(gone) if fails(output(before, range(turn, turn + 1)))), None)
    alone = None if turn is None else tool.counted(range(turn, turn + 1))
    program = alone.program if alone else None
    code = editing_function(program, COUNTERS[tool.only_pass].entry, before, limits, not made) if program else None
    taken, given = families_of(gone), families_of(made)
    # A small function moves the root past any operation alike, as a freeze past whatever it froze.
    passed = taken & given - families_of(gone[-1:]) if code and code.is_small else frozenset()
    if Need.PROVENANCE in needs:  # one pointer takes another's place, whatever then uses it
        passed = taken & given
    if needs and not code and given and given < taken:  # an operand is set, whatever it was before
        taken = given
    parts = [f"{tool.only_pass} makes {_listed(given - passed)} of {_listed(taken - passed)}"]
    frames = [code.frame] if code else []
    parts += [f"in {frame.function}" for frame in frames]
    parts += [f"needing {' and '.join(needs)}"] if needs else []
    return replace(failure, culprit=Culprit(", ".join(parts), frames, before, after, True))


def _first_failing_step(after: Callable[[int], str], fails: Callable[[str], bool | None]) -> tuple[str, str] | None:
    """None if the counter is not heeded, as by Debian's LLVM 19, or does not guard the bug."""
    after = cache(after)
    if fails(after(0)) is not False:
        return None
    most = 4
    while not fails(after(most)):
        if (most := most * 4) > _MOST_TURNS:
            return None
    turns = bisect_left(range(most), True, 1, key=lambda turns: bool(fails(after(turns))))
    return after(turns - 1), after(turns)


def _turns_to_try(gone: list[ir.Instruction]) -> list[int]:
    """A fresh run mostly visits the instructions in order, and the root of a rewrite is the last that it takes."""
    likely = [[*inst.function.instructions()].index(inst) for inst in reversed(gone)]
    return [*dict.fromkeys([*likely, *range(_MOST_TRIED_ALONE)])][:_MOST_TRIED_ALONE]


def _trusts_an_operand(need: Need, made: list[ir.Instruction], fails: Callable[[str], bool | None]) -> bool:
    """Whether the open sign is none of the rewrite's making. Then an analysis has misled it, as it will many others."""
    if need is not Need.NSZ or not made:
        return not made and need in (Need.NSZ, Need.NAN_BITS)
    target = made[0].function
    for inst in target.instructions():
        inst.flags -= frozenset() if inst in made else {"nsz"}
    return fails(str(target.module)) is False


def _overlooks_an_attribute(old: ir.Function, new: ir.Function, fails: Callable[[str], bool | None]) -> bool:
    """One analysis tells all rewrites whether an instruction can make poison."""

    def promising_calls(function: ir.Function) -> dict[tuple[str, ...], ir.Call]:
        return {
            (inst.name, *(each.name or str(each) for each in inst.operands)): inst
            for inst in function.instructions()
            if isinstance(inst, ir.Call) and any(map(POISON_PROMISES.intersection, inst.param_attributes))
        }

    if not (earlier := promising_calls(old)):
        return False
    target = ir.extract(new)
    kept = [call for key, call in promising_calls(target).items() if key in earlier]
    for call in kept:
        call.param_attributes = [
            {name: value for name, value in each.items() if name not in POISON_PROMISES}
            for each in call.param_attributes
        ]
    return bool(kept) and fails(str(target.module)) is False


def _listed(names: frozenset[str]) -> str:
    return " + ".join(sorted(names)) or "nothing"
