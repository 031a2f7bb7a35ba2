"""From settings to the passes and targets of a run, with every mistake refused before it starts."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from itertools import product

from irfuzz.campaign.engines.byte_sources import SHIPPED, Origin, named_strategy
from irfuzz.campaign.settings import ENGINES, PassSettings, Settings
from irfuzz.campaign.workers.jobs import Target
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.loading import load_subject
from irfuzz.check.subjects.python import PythonSubject
from irfuzz.errors import InputError, nearest
from irfuzz.generate import Strategy, load_strategy, strategy_names


@dataclass(frozen=True, slots=True)
class Plan:
    """`shares` gives each target's part of the budget: passes share it by weight, and their targets equally.

    The `roaming` passes have every general strategy, and coverage decides among them.
    """

    subjects: dict[str, Subject]
    targets: list[Target]
    shares: list[float]
    roaming: set[str]


def make_plan(settings: Settings) -> Plan:
    for engine in settings.engines:
        if engine not in ENGINES:
            raise InputError(f"unknown engine '{engine}'.{nearest(engine, ENGINES)} There are: {', '.join(ENGINES)}.")
        if engine == "atheris" and not find_spec("atheris"):
            raise InputError("the atheris engine needs the atheris package, which has no wheel for this platform")
    subjects: dict[str, Subject] = {}
    weights: dict[str, float] = {}
    targets: dict[tuple[str, str, str], Target] = {}
    roaming: set[str] = set()
    for wanted in settings.passes:
        subject = load_subject(wanted.subject, settings.options) if isinstance(wanted.subject, str) else wanted.subject
        subjects[subject.name], weights[subject.name] = subject, wanted.weight
        if roams := _roams(subject, wanted, settings):
            roaming.add(subject.name)
        for target in _roaming_targets(subject, settings) if roams else _targets(subject, wanted, settings):
            targets[target.pass_name, target.label, target.engine] = target
    siblings = Counter(target.pass_name for target in targets.values())
    shares = [weights[target.pass_name] / siblings[target.pass_name] for target in targets.values()]
    return Plan(subjects, list(targets.values()), shares, roaming)


def _roams(subject: Subject, wanted: PassSettings, settings: Settings) -> bool:
    is_open = not (
        wanted.strategies or settings.strategies or settings.overrides or (settings.examples and wanted.examples != ())
    )
    return is_open and settings.feedback and settings.traces(subject)


def _roaming_targets(subject: Subject, settings: Settings) -> list[Target]:
    (blend,) = subject.default_strategies
    chosen = _general_strategies(blend, subject.input_release)
    return [Target(subject.name, strategy, each, origin) for strategy, origin in chosen for each in settings.engines]


@cache  # so that passes share a strategy's tables
def _general_strategies(blend: str, release: int) -> list[tuple[Strategy, Origin]]:
    parts = [(replace(part, x86=True), Origin.GENERATED) for part, _ in load_strategy(blend, release).blend]
    return parts + [named_strategy(each, release) for each in SHIPPED]


def _targets(subject: Subject, wanted: PassSettings, settings: Settings) -> list[Target]:
    named = wanted.strategies or settings.strategies
    asked = dict.fromkeys(named or subject.default_strategies)
    chosen = [
        named_strategy(each, subject.input_release, **settings.overrides)
        if isinstance(each, str)
        else (each, Origin.GENERATED)
        for each in asked
    ]
    (((name, _), uses),) = Counter((strategy.name, origin) for strategy, origin in chosen).most_common(1)
    if uses > 1:
        raise InputError(f"two strategies are both called '{name}': rename the file of one")
    if settings.examples and wanted.examples != ():
        chosen = [*(chosen if named else ()), (chosen[0][0], Origin.CORPUS)]
    # A user who has said just what to generate gets nothing else.
    is_open = not settings.overrides and all(each in (*strategy_names(), *SHIPPED) for each in asked)
    is_python = isinstance(subject, PythonSubject)
    targets = []
    for (strategy, origin), engine in product(chosen, settings.engines):
        learns = settings.feedback and is_python and is_open and engine == "random"
        targets.append(
            Target(
                subject.name,
                strategy,
                engine,
                origin,
                learns or (settings.follows and is_python),
                learns,
                wanted.examples,
                is_python and is_open,
            )
        )
    return targets
