"""Studying a function that took a rare branch of a pass: cut it down, then give the pass what it asks for.

Only the pass runs here, in a child, which is several times quicker than a case. Nothing is judged: what comes of it
are functions to try as cases.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product
from typing import NamedTuple, TypeVar

from irfuzz import ir
from irfuzz.campaign.coverage import coverage_of
from irfuzz.campaign.learning.listening import Ask, Listener
from irfuzz.campaign.learning.traits import Branch, branches_of, operation_of
from irfuzz.campaign.own_code import analyses_of, own_functions
from irfuzz.check.outcome import Trail
from irfuzz.check.subject import Subject
from irfuzz.generate import Strategy
from irfuzz.generate.mutation.granting import Tie, granted, near_ties, values_of
from irfuzz.generate.mutation.mutants import rename
from irfuzz.generate.mutation.obstacles import WALL, gaps, obstacle_kinds, obstructed
from irfuzz.generate.mutation.shrinking import shrunk
from irfuzz.generate.mutation.surroundings import in_other_surroundings, with_other_counts
from irfuzz.generate.mutation.variants import (
    at_edges,
    computing_users,
    with_one_gap,
    with_one_promise,
    with_one_promise_less,
    with_other_types,
    with_related_operations,
    wrapped,
)
from irfuzz.process import Death, Limits, isolated, restart_clock

T = TypeVar("T")

_LIMITS = Limits(seconds=1.0)  # for one run of the pass
_LOST_TO_A_DEATH = 8  # lessons, one of which was likely its cause
_RUNS_FOR_ASKS = 40  # on one function
_TIMES_ASKED = 2  # for the same thing at the same site
_MOST_STEPS = 7  # towards one branch
_TRIES_FOR_A_TIE = 9
_RUNS_FOR_WRAPPING, _TRIES_TO_WRAP = 40, 3
_VARIANTS = (  # and how many of each
    (at_edges, 10),
    (with_one_gap, 4),
    (with_one_promise, 14),
    (with_one_promise_less, 6),
    (with_related_operations, 16),
    (with_other_types, 8),
)
_MOST_GAPS, _GUARDED_GAPS, _OBSTACLES_ELSEWHERE = 10, 2, 8
_FIRST_COUNTS = 5
_MOST_REVISED = 32
_EDIT_BYTES = 512


class Lesson(NamedTuple):
    """A function on which the pass took a branch."""

    function: ir.Function
    strategy: Strategy
    branch: Branch


@dataclass(slots=True)
class _Notes:
    """What the child hands back: for each lesson that it got to, the cases to try."""

    cases: list[list[str]] = field(default_factory=list)
    asked: Counter[object] = field(default_factory=Counter)
    heard: set[str] = field(default_factory=set)


class Student:
    def __init__(self, subject: Subject, seed: int) -> None:
        entry = subject.python_function
        self._exercise, self._tracer = subject.exercise, coverage_of(entry).tracer
        self._listener = Listener(own_functions(entry) + analyses_of(entry))
        self._random = random.Random(seed)
        self._notes = _Notes()
        self._known: set[Branch] = set()
        self._runs = 0
        self._cases: list[str] = []

    def study(self, lessons: Sequence[Lesson], known: set[Branch], runs: int) -> list[list[str]]:
        """Cases for each of the first lessons: as many as about `runs` of the pass get to."""
        return self._in_child(partial(self._study_all, lessons, runs), known) or [[]] * _LOST_TO_A_DEATH

    def revise(self, lessons: Sequence[Lesson], known: set[Branch]) -> list[list[str]]:
        """The variants of the first lesson of a new form. It is not cut down, so they add to its hazards."""
        return self._in_child(partial(self._revise_one, lessons), known)

    def scout(self, makers: Sequence[Callable[[], ir.Function]], known: set[Branch]) -> list[list[str]]:
        """For each maker, its function if that takes a new branch."""
        return self._in_child(partial(self._scout_all, makers), known)

    def alone(self, work: Callable[[], T]) -> T | None:
        """Do work that may `run` the pass in a child. None if that dies."""
        done = isolated(work, _LIMITS)
        return None if isinstance(done, Death) else done

    def _in_child(self, work: Callable[[], None], known: set[Branch]) -> list[list[str]]:
        def notes_of_work() -> _Notes:
            work()
            return self._notes

        self._known = known
        self._random.random()  # the child's draws are lost with it
        if (notes := self.alone(notes_of_work)) is None:  # some case will meet that, and be judged for it
            return []
        self._notes = _Notes([], notes.asked, notes.heard)
        return notes.cases

    def _turn_page(self) -> None:
        self._cases = []
        self._notes.cases.append(self._cases)

    def _scout_all(self, makers: Sequence[Callable[[], ir.Function]]) -> None:
        for make in makers:
            self._turn_page()
            function = make()
            text = str(function.module)
            if self._has_news(self._run(function)):
                self._cases.append(text)

    def _has_news(self, taken: set[Branch]) -> bool:
        news = {each for each in taken - self._known if Branch(each.number, True) not in self._known}
        self._known |= news
        return any(each.number & ~1 in self._tracer.numbers for each in news)

    def _study_all(self, lessons: Sequence[Lesson], runs: int) -> None:
        settled: set[Branch] = set()
        for function, strategy, branch in lessons:
            if self._runs > runs:
                break
            self._turn_page()
            if branch in settled:
                continue
            small = shrunk(function, strategy, partial(self._takes, branch))
            rename(small, "f")
            if (text := str(small.module)) not in self._notes.heard:
                self._notes.heard.add(text)
                self._cases.append(text)
                settled |= self._run(ir.extract(small)) if small.instruction_count <= 4 else set()
                self._grant_asks(small, strategy)
                if branch.rewrites:
                    self._wrap_operands(small, strategy)
                    self._try_variants(small, strategy, branch)

    def _revise_one(self, lessons: Sequence[Lesson]) -> None:
        for function, strategy, branch in lessons:
            self._turn_page()
            self._try_variants(function, strategy, branch)
            if self._cases:
                self._random.shuffle(self._cases)
                del self._cases[_MOST_REVISED:]
                return

    def _wrap_operands(self, function: ir.Function, strategy: Strategy) -> None:
        """What a pass finds out about one operation may be wrong, and harm only one of the rules that rely on it."""
        self._listen(function)
        values, wanted, limit = values_of(function), list(self._listener.looked_for), self._runs + _RUNS_FOR_WRAPPING
        self._random.shuffle(wanted)
        for place, name in wanted:
            users = tuple(map(operation_of, computing_users(values[place])))
            topic = name, users, isinstance(values[place], ir.Argument)
            if users and self._runs < limit and not self._notes.asked[topic]:
                self._notes.asked[topic] += 1
                for _ in range(_TRIES_TO_WRAP):
                    made = wrapped(function, place, name, strategy, self._random.randbytes(_EDIT_BYTES))
                    if made is None or self._offer(made)[0]:
                        break

    def _try_variants(self, function: ir.Function, strategy: Strategy, branch: Branch) -> None:
        """Those that the pass still rewrites in the same way are cases."""
        instructions = (inst for each in function.module.definitions for inst in each.instructions())
        topic = "variants", tuple((operation_of(inst), type(inst.type).__name__, inst.effects) for inst in instructions)
        if self._notes.asked[topic]:
            return
        self._notes.asked[topic] += 1
        variants = [each for make, most in _VARIANTS for each in islice(make(function, strategy), most)]
        variants += in_other_surroundings(function, strategy, self._random)
        variants += self._recounted(function, strategy)
        for variant in variants + self._obstructed(function, strategy, branch):
            rename(variant, "f")
            if (text := str(variant.module)) not in self._notes.heard:
                taken = self._run(variant)
                if self._has_news(taken) or branch in taken:
                    self._notes.heard.add(text)
                    self._cases.append(text)

    def _recounted(self, function: ir.Function, strategy: Strategy) -> list[ir.Function]:
        """Loops are slow to check, so many counts are only for a pass that tells some of them apart."""
        made = with_other_counts(function, strategy, self._random)
        first = list(islice(made, _FIRST_COUNTS))
        ways = set()
        for each in first:
            rename(each, "f")
            ways.add(frozenset(way for way in self._run(ir.extract(each)) if way.number & ~1 in self._tracer.numbers))
        return [*first, *made] if len(ways) > 1 else first[:1]

    def _obstructed(self, function: ir.Function, strategy: Strategy, branch: Branch) -> list[ir.Function]:
        """Where a call that may do anything stops the rewrite, the pass looks. Every lesser obstacle is tried there."""

        def make(place: int, kind: str) -> ir.Function:
            rename(made := obstructed(function, place, kind, strategy, self._random.randbytes(_EDIT_BYTES)), "f")
            return made

        places, kinds = gaps(function, strategy), obstacle_kinds(strategy)
        self._random.shuffle(places)
        stopping = (place for place in places[:_MOST_GAPS] if branch not in self._run(make(place, WALL)))
        guarded = list(islice(stopping, _GUARDED_GAPS)) if strategy.statements.get("call") else []
        others = [(place, kind) for place in places if place not in guarded for kind in kinds]
        others = self._random.sample(others, min(len(others), _OBSTACLES_ELSEWHERE * (1 if guarded else 2)))
        return [make(*each) for each in (*product(guarded, kinds), *others)]

    def _offer(self, function: ir.Function) -> tuple[bool, bool]:
        """Whether the pass rewrites it, and whether it takes a new branch. Either makes it a case."""
        rename(function, "f")
        taken = self._run(ir.extract(function))
        is_rewritten, is_new = any(each.rewrites for each in taken), self._has_news(taken)
        if is_rewritten or is_new:
            self._cases.append(str(function.module))
        return is_rewritten, is_new

    def _takes(self, branch: Branch, function: ir.Function) -> bool:
        return not {branch, Branch(branch.number, True)}.isdisjoint(self._run(function))

    def _run(self, function: ir.Function) -> set[Branch]:
        before = str(function.module)
        if (taken := self.run(function, before)) is None:
            self._cases.append(before)
        return taken or set()

    def run(self, function: ir.Function, before: str) -> set[Branch] | None:
        """Only in a child. The branches that the pass takes on a function with that text, or None if it raises."""
        self._runs += 1
        restart_clock()
        module, trail = function.module, Trail()
        try:
            with self._tracer.following(function, trail):
                self._exercise(function)
            fired = bool(trail.erased or trail.moved or trail.edited) or str(module) != before
        except (Exception, SystemExit):
            return None
        return branches_of(trail, fired)

    def _listen(self, function: ir.Function) -> list[Ask]:
        self._runs += 1
        restart_clock()
        copy = ir.extract(function)
        self._listener.start(Trail())
        with suppress(Exception, SystemExit), self._listener.listening(copy):
            self._exercise(copy)
        return list(self._listener.asks)

    def _grant_asks(self, function: ir.Function, strategy: Strategy) -> None:
        asks, values, asked = self._listen(function), values_of(function), self._notes.asked
        self._random.shuffle(asks)

        def topic(ask: Ask) -> object:
            if isinstance(ask.want, Tie | tuple):
                return ask.site, type(ask.want).__name__, tuple(operation_of(each) for each in function.entry)[:3]
            return ask.site, str(ask.want), operation_of(values[ask.place]) * (not isinstance(ask.want, str | type))

        def is_open(ask: Ask) -> bool:
            return isinstance(ask.site, int) and any((ask.site + way, True) not in self._known for way in (0, 1))

        limit = self._runs + _RUNS_FOR_ASKS
        for ask in sorted(asks, key=lambda ask: (asked[topic(ask)], asked[ask.site])):
            if self._runs < limit and asked[topic(ask)] < _TIMES_ASKED * (1 + is_open(ask)):
                before = self._runs
                self._pursue(function, ask, strategy)
                asked.update([topic(ask), ask.site] * (self._runs > before))

    def _pursue(self, function: ir.Function, ask: Ask, strategy: Strategy) -> None:
        """A pattern may miss in several places, so go on with what the same site asks next."""
        for _ in range(_MOST_STEPS):
            if (edited := next(self._satisfying(function, ask, strategy), None)) is None:
                return
            is_rewritten, is_new = self._offer(edited)
            has_parts = not isinstance(ask.want, Tie) and (isinstance(ask.site, tuple) or self._has_parts(ask))
            if not has_parts or (is_new and is_rewritten):
                return
            if following := [each for each in self._listen(edited) if each.site == ask.site]:
                function, ask = edited, self._random.choice(following)
            elif is_new or is_rewritten or not _was_one_of_several_uses(function, ask):
                return

    def _has_parts(self, ask: Ask) -> bool:
        """A `case`, or a comparison of several operands at once."""
        fork = self._tracer.forks.get(ask.site) if isinstance(ask.site, int) else None
        return isinstance(ask.want, tuple) or (fork is not None and fork.is_case)

    def _satisfying(self, function: ir.Function, ask: Ask, strategy: Strategy) -> Iterator[ir.Function]:
        if not isinstance(ask.want, Tie):
            if made := granted(function, ask.place, ask.want, strategy, self._random.randbytes(_EDIT_BYTES)):
                yield made
            return
        for made in islice(near_ties(function, ask.want), _TRIES_FOR_A_TIE):
            self._listen(made)
            if ask.site in self._listener.ties:
                yield made


def _was_one_of_several_uses(function: ir.Function, ask: Ask) -> bool:
    """Then the edit may have changed a part that fitted, and another try may not."""
    value = values_of(function)[ask.place]
    return isinstance(ask.want, int | tuple) and not isinstance(value, ir.Constant) and len(value.uses) > 1
