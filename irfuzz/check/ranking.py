"""How bad a failure is. Its needs are found by trying to do without each, and its severity by trying plain inputs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from irfuzz import ir
from irfuzz.check.needs import RESTATEMENTS, Pair, without_captures, without_freezes
from irfuzz.check.outcome import Failure, Kind, Need, Severity, Status
from irfuzz.check.refinement.examination import LANES, first_failing, refines
from irfuzz.check.refinement.trial import Trial, attempt, confirm
from irfuzz.interpret import Unsupported, Witness, inputs_of, make_inputs, scaling, witness_of
from irfuzz.interpret.state.difference import Symptom
from irfuzz.interpret.values.lanes import TooLarge, some

_UNSEEN = (Symptom.UB, Symptom.POISON, Symptom.UNDEF, Symptom.RACE)  # a processor may well give the source's result
_FUEL = 12_000
_CANDIDATES, _SEEDS = 6, 16


def compared_pair(failure: Failure) -> Pair | None:
    """Its source and target, if the interpreter found it by comparing them. The target of @src may be @tgt."""
    if not failure.is_of_a_pair:
        return None
    source, module = ir.parse(failure.source).function(failure.function), ir.parse(failure.target)
    last = module.definitions[-1]
    is_other_half = last.name == "tgt" + source.name.removeprefix("src") and last.name not in source.module.symbols
    return source, last if is_other_half else module.function(source.name)


def ranked(failure: Failure, thorough: bool = True) -> Failure:
    """With its `needs` and `severity`, on the input that shows the worst of it."""
    if failure.kind is Kind.MISSED_OPTIMIZATION:
        return failure
    pair = compared_pair(failure) if failure.kind is Kind.MISCOMPILE else None
    if pair is None or failure.witness is None:
        needs = needs_of(failure)
        return replace(failure, needs=needs, severity=Severity.CORNER if needs else Severity.WRONG_CODE)
    needs, witness = _needs(failure, pair, failure.witness, thorough)
    plain = None if needs else _plain_witness(pair, witness)
    if (witness := plain or witness) != failure.witness and (shown := refines(*pair, hints=[witness])).witness:
        failure = replace(failure, summary=shown.summary, detail=shown.detail, witness=shown.witness)
        failure.symptom = shown.symptom or ""
    severity = Severity.CORNER if needs else Severity.WRONG_CODE if plain else Severity.POISON
    return replace(failure, needs=needs, severity=severity)


def needs_of(failure: Failure) -> tuple[Need, ...]:
    """On as many inputs as a fuzzed case gets."""
    if failure.kind is Kind.MISCOMPILE and failure.witness and (pair := compared_pair(failure)):
        return _needs(failure, pair, failure.witness, thorough=False)[0]
    if failure.kind is Kind.CODEGEN:  # the native run has told
        return failure.needs
    return (Need.DEBUG_INFO,) if failure.kind is Kind.DEBUG_INFO else ()


def _needs(failure: Failure, pair: Pair, witness: Witness, thorough: bool) -> tuple[tuple[Need, ...], Witness]:
    """Also an input that does without the others."""
    needs = set()
    for need, restate in RESTATEMENTS:
        if need is Need.NAN_BITS and witness.has_undef:  # its tests are new uses, with which a source explains more
            continue
        if need not in needs and (restated := restate(*pair)):
            verdict = refines(*restated, thorough=thorough, hints=with_other_choices(witness))
            is_fair = verdict.witness and (witness.has_undef or not verdict.witness.has_undef)  # it may add uses
            if is_fair and verdict.witness and (shared := first_failing(*pair, with_other_choices(verdict.witness))):
                witness = shared
            elif verdict.status is not Status.UNSUPPORTED and not first_failing(*restated, [witness]):
                needs.add(need)
    if witness.has_undef:  # the judge turns to such arguments last
        needs.add(Need.UNDEF_ARGUMENT)
    if failure.site:  # the only one that a comparison gives is that of a copy which spreads poison
        needs.add(Need.POISON_BYTES)
    elif _with_defined_memory(witness) != witness:
        candidates = map(_with_defined_memory, (witness, *_failing_inputs(pair, witness, only_seen=False)))
        if defined := first_failing(*pair, list(candidates)):
            witness = defined
        else:
            needs.add(Need.POISON_BYTES)
    return tuple(need for need in Need if need in needs), witness


def with_other_choices(witness: Witness) -> list[Witness]:
    """A target's choices hang on the seed and on its other instructions, which a restatement adds to."""
    return [replace(witness, seed=witness.seed ^ turn) for turn in range(1 if witness.by_solver else _SEEDS)]


def _plain_witness(pair: Pair, witness: Witness) -> Witness | None:
    """An input with no poison, on which a program would see the difference whatever the target's choices."""
    bare = without_freezes(*pair) or pair
    bare = without_captures(*bare) or bare
    for need, restate in RESTATEMENTS:
        if need is not Need.UNDEF:
            bare = restate(*bare) or bare

    def candidates() -> Iterator[Witness]:
        yield witness
        yield from _failing_inputs(bare, witness, only_seen=True)

    plain = (_with_defined_arguments(_with_defined_memory(each)) for each in candidates())
    return next((each for each in plain if _is_seen(pair, each) and (bare is pair or _is_seen(bare, each))), None)


@np.errstate(all="ignore")
def _is_seen(pair: Pair, witness: Witness) -> bool:
    with suppress(Unsupported):
        source, target = scaling.at_vscale(pair, witness.vscale)
        found = confirm(source, target, inputs_of([witness], (source, target)), 100 * _FUEL)
        return found is not None and found.symptom not in _UNSEEN and not found.in_poison
    return False


@np.errstate(all="ignore")
def _failing_inputs(pair: Pair, like: Witness, only_seen: bool) -> list[Witness]:
    with suppress(Unsupported, TooLarge):
        source, target = scaling.at_vscale(pair, like.vscale)
        for seed in range(4):
            trial = attempt(source, target, make_inputs((source, target), LANES, seed), _FUEL)
            if trial.differences and some(lanes := _seen_lanes(trial) if only_seen else trial.unexplained):
                found = [witness_of(trial.inputs, lane) for lane in np.flatnonzero(lanes)[: 8 * _CANDIDATES].tolist()]
                found.sort(key=lambda each: _with_defined_arguments(_with_defined_memory(each)) != each)
                return [replace(each, vscale=like.vscale) for each in found[:_CANDIDATES]]
    return []


def _seen_lanes(trial: Trial) -> np.ndarray:
    lanes: np.ndarray = trial.unexplained
    for each in trial.differences:
        lanes = lanes & ~(each.lanes if each.symptom in _UNSEEN else each.lanes & each.in_poison)
    return lanes


def _with_defined_memory(witness: Witness) -> Witness:
    memory = {name: held | {"bytes": re.sub(r"\bpp\b", "00", held["bytes"])} for name, held in witness.memory.items()}
    return replace(witness, memory=memory)


def _with_defined_arguments(witness: Witness) -> Witness:
    return replace(
        witness, args={name: re.sub(r"\b(poison|undef)\b", "0", text) for name, text in witness.args.items()}
    )
