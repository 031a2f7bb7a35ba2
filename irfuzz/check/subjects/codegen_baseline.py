"""Holding one build of llc against another: only what it compiles otherwise is run, and what both get wrong stands."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from irfuzz import ir
from irfuzz.check.baseline import like, perhaps_shared, standing_tally
from irfuzz.check.cases import link
from irfuzz.check.outcome import Outcome, Status
from irfuzz.check.splitting import Split, settle_in_parts
from irfuzz.check.subject import Subject
from irfuzz.llvm.llc import Compiled, suspect_of
from irfuzz.native.backend import Backend

_FUNCTION = re.compile(r"-- Begin function (\S+)\n(.*?)-- End function", re.DOTALL)
_NOISE = re.compile(r"(?:#|//) .*|(?<=\.LBB)\d+|(?<=\.LCPI)\d+|(?<=\.LJTI)\d+|(?<=\.Lfunc_end)\d+|\s+")


def examine_against_baseline(
    new: Subject, old: Subject, backends: tuple[Backend, Backend], functions: Sequence[ir.Function], thorough: bool
) -> list[Outcome]:
    affected = list(functions)
    if new.focus is None:  # a reduction's candidates mostly are
        ours, theirs = (_assembly(new, backend, functions) for backend in backends)
        affected = [each for each in functions if each not in ours or ours[each] != theirs.get(each)]
    outcomes = dict(zip(affected, new.examine(affected, thorough=thorough), strict=True))
    for outcome in outcomes.values():
        outcome.is_affected = True
    failing = {each: outcome for each, outcome in outcomes.items() if outcome.failures}
    hints = tuple(each.failures[0].witness for each in failing.values() if each.failures[0].witness)
    seeker = replace(old, focus=new.focus, hints=(*new.hints, *hints))
    for outcome, base in zip(failing.values(), seeker.examine(list(failing), thorough=thorough), strict=True):
        (failure,) = outcome.failures
        if any(like(each.kind) is like(failure.kind) for each in base.failures):
            outcome.status, outcome.standing, outcome.failures = Status.STANDING, outcome.failures, ()
            outcome.tallies += (standing_tally(failure),)
        elif not base.failures and not base.status.found_no_difference:
            outcome.failures = (perhaps_shared(failure, base),)
    return [outcomes.get(each) or Outcome(Status.UNCHANGED, is_affected=False) for each in functions]


def _assembly(subject: Subject, backend: Backend, functions: Sequence[ir.Function]) -> dict[ir.Function, list[str]]:
    """Of each function that compiles, and of those that it calls."""
    found: dict[ir.Function, list[str]] = {}

    def settle(part: Sequence[ir.Function]) -> Split[ir.Function] | None:
        batch = link(part, exact=True)[0]
        text = ir.to_text(batch.module, backend.release)
        code = backend.for_function(part[0]).compile(text, subject.limits(False, [text]), assembly=True)
        if not isinstance(code, Compiled):
            suspect = next((each for each in part if batch.names[each] == suspect_of(code)), None)
            return Split(suspect) if len(part) > 1 else None
        bodies = {name: _NOISE.sub("", body) for name, body in _FUNCTION.findall(code.code.decode(errors="replace"))}
        for function in part:
            reached = ir.reachable_symbols([batch.module.symbols[batch.names[function]]])
            names = [each.name for each in reached if isinstance(each, ir.Function) and not each.is_declaration]
            if bodies.keys() >= set(names):
                found[function] = [bodies[name] for name in names]
        return None

    for whole in link([each for each in functions if backend.may_compile(each)], exact=True):
        settle_in_parts(list(whole.names), settle)
    return found
