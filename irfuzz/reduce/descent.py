"""The descent from a failing function to a smallest one.

A `Descent` only proposes candidates and hears which of them still fail. `run_together` does the examining, so many
searches share each run of the pass.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from irfuzz import ir
from irfuzz.check.faults import MEMCHECK
from irfuzz.check.outcome import Failure, Kind, Outcome
from irfuzz.check.subject import Subject
from irfuzz.interpret.inputs.witness import ENDLESS
from irfuzz.reduce.cause import is_nearer_the_cause, rewrite_in, signature
from irfuzz.reduce.draft import Edit, Original, can_return
from irfuzz.reduce.order import Size, size_of
from irfuzz.reduce.stages import NORMALISE, ONE_AT_A_TIME, REPLACE, STAGES, TAKE_AWAY, Stage

Rounds = Generator[list[ir.Function], list[Outcome], None]

_SMALL = 48  # instructions; above this, edits are first tried in groups
_ROUND_INSTRUCTIONS = 400
_ROUND_CANDIDATES = 40
_PYTHON_CANDIDATES = 12  # each costs more there, and a round less
_WITHOUT_OUTPUT = (Kind.CRASH, Kind.HANG, Kind.INVALID_IR, Kind.USE_AFTER_ERASE, Kind.DANGLING_USE)
CHECK_EFFORT = 10  # what checking a function costs beyond its instructions


@dataclass(slots=True)
class _Candidate:
    function: ir.Function
    size: Size
    edits: Sequence[Edit]
    place: tuple[int, int] = (0, 0)  # the step, and the group of its edits


class Descent:
    """`function` is the smallest so far that fails as `failure` does. `effort` counts the instructions examined.

    `is_enough` is asked whenever the first stage has done all it can, and ends the search early.
    `admit` has the last word on a candidate's failure. It may be costly, and may add to the failure.
    """

    def __init__(self, function: ir.Function, failure: Failure, subject: Subject) -> None:
        self.function = function
        self.failure = failure
        self.size = size_of(function)
        self.effort = 0
        self.rounds = 0
        self.is_finished = self.was_enough = False
        self.is_enough: Callable[[Descent], bool] = lambda _: False
        self.admit: Callable[[Failure], Failure | None] = lambda failure: failure
        self._stage = TAKE_AWAY
        # Memcheck takes seconds to start, and then little for each candidate.
        self._stages: Sequence[Stage] = (sum(STAGES, ()),) if failure.symptom == MEMCHECK else STAGES
        most = _PYTHON_CANDIDATES if subject.python_function else _ROUND_CANDIDATES
        self._most_candidates = 1 if failure.kind is Kind.HANG else max(1, min(most, subject.batch_size // 8))
        self._tried: set[int] = set()

    def _matching(self, outcome: Outcome) -> Failure | None:
        return next(filter(self._is_same_bug, outcome.failures), None)

    def _is_same_bug(self, failure: Failure) -> bool:
        if failure.is_of_batch:  # it says nothing of this candidate
            return False
        if _never_ends(failure) and not _never_ends(self.failure):  # which is slow to judge, and hard to read
            return False
        may_change = self._stage in (TAKE_AWAY, NORMALISE) and is_nearer_the_cause(failure, self.failure)
        if signature(failure) != signature(self.failure) and not may_change:
            return False
        if (new := rewrite_in(failure)) and (old := rewrite_in(self.failure)):
            return new.is_within(old) if self._stage is NORMALISE else not new.is_another_rule_than(old)
        return True

    def descend(self) -> Rounds:
        parts = 2
        while True:
            before = self.size
            is_large = before.instructions > _SMALL and parts < before.instructions
            for stage in (TAKE_AWAY, REPLACE) if is_large else self._stages:
                yield from self._run_stage(stage, parts if is_large else None)
                if self.size != before:
                    break
                if stage is TAKE_AWAY and not is_large and self.is_enough(self):
                    self.was_enough = True
                    return
            if self.size == before and not is_large:
                self.is_finished = True
                return
            if self.size.instructions <= before.instructions * 3 // 4:
                parts = 2
            elif self.size.instructions >= before.instructions * 19 // 20:
                parts *= 2

    def _run_stage(self, stage: Stage, parts: int | None) -> Rounds:
        """Try each step once, with its edits in `parts` groups or else singly. Stop early on a big gain."""
        self._stage, enough = stage, self.size.instructions // 2
        original = Original(self.function)
        candidates = self._candidates(original, stage, parts, (0, 0))
        while batch := list(islice(candidates, self._round_size())):
            wins = yield from self._try(batch)
            if not wins:
                continue
            if len(wins) > 1:
                yield from self._combine(
                    original, [win for win in wins if stage[win.place[0]] not in ONE_AT_A_TIME], wins[0]
                )
            if self.size.instructions <= enough:
                return
            original = Original(self.function)
            candidates = self._candidates(original, stage, parts, batch[-1].place)

    def _round_size(self) -> int:
        return max(1, min(self._most_candidates, _ROUND_INSTRUCTIONS // self.size.instructions))

    def _candidates(
        self, original: Original, stage: Stage, parts: int | None, start: tuple[int, int]
    ) -> Iterator[_Candidate]:
        for number, step in enumerate(stage[start[0] :], start[0]):
            edits = list(step(original))
            length = 1 if parts is None else max(1, -(-len(edits) // parts))
            for group in range(start[1] if number == start[0] else 0, -(-len(edits) // length)):
                chosen = edits[group * length : (group + 1) * length]
                if step in ONE_AT_A_TIME:
                    chosen = [chosen[len(chosen) // 2]]
                if candidate := self._make(original, chosen):
                    candidate.place = number, group
                    yield candidate

    def _make(self, original: Original, edits: Sequence[Edit]) -> _Candidate | None:
        """The edited function, if it is smaller, new and valid, and has not lost its last way out."""
        function = original.edited(edits)
        size = size_of(function)
        self.effort += size.instructions
        if size >= self.size or (original.can_return and not can_return(function)):
            return None
        try:
            ir.verify(function.module)
        except ir.VerifyError:
            return None
        text = hash(str(function.module))
        if text in self._tried:
            return None
        self._tried.add(text)
        return _Candidate(function, size, edits)

    def _try(self, batch: list[_Candidate]) -> Generator[list[ir.Function], list[Outcome], list[_Candidate]]:
        """Move to the smallest candidate that fails, and return all that do, smallest first."""
        batch = sorted(batch, key=lambda candidate: candidate.size)  # a run may end at its first failure
        outcomes = yield [candidate.function for candidate in batch]
        self.rounds += 1
        self.effort += sum(candidate.size.instructions + CHECK_EFFORT for candidate in batch)
        pairs = zip(batch, map(self._matching, outcomes), strict=True)
        wins = [(candidate, failure) for candidate, failure in pairs if failure]
        for place, (best, failure) in enumerate(wins):
            if admitted := self.admit(failure):
                self.function, self.size, self.failure = best.function, best.size, admitted
                return [candidate for candidate, _ in wins[place:]]
        return []

    def _combine(self, original: Original, wins: list[_Candidate], best: _Candidate) -> Rounds:
        """Edits that each keep the failure mostly keep it together: all of them, or else the better ones."""
        others = [win for win in wins if win is not best]
        counts = dict.fromkeys(len(others) >> halvings for halvings in range(3))
        plans = [[edit for win in (best, *others[:count]) for edit in win.edits] for count in counts if count]
        if batch := [candidate for edits in plans if (candidate := self._make(original, edits))]:
            yield from self._try(batch)


def _never_ends(failure: Failure) -> bool:
    return failure.witness is not None and failure.witness.steps == ENDLESS


def focused(subject: Subject, failures: Sequence[Failure]) -> Subject:
    """The subject set to look for failures of this one kind, and to try their inputs."""
    return subject.focused(failures[0].kind, [each.witness for each in failures if each.witness])


def run_together(
    searches: Sequence[Descent], subject: Subject, stop: Callable[[], bool], on_round: Callable[[], None]
) -> None:
    """Advance all searches to their ends, or until `stop()`, with one `examine` a round."""
    if all(search.failure.kind in _WITHOUT_OUTPUT for search in searches):
        subject = replace(subject, checks=tuple(each for each in subject.checks if each.kind is not Kind.MISCOMPILE))
    asking = {rounds: batch for rounds in (search.descend() for search in searches) if (batch := next(rounds, None))}
    while asking and not stop():
        functions = [function for batch in asking.values() for function in batch]
        outcomes = iter(focused(subject, [search.failure for search in searches]).examine(functions))
        for rounds, batch in list(asking.items()):
            try:
                asking[rounds] = rounds.send(list(islice(outcomes, len(batch))))
            except StopIteration:
                del asking[rounds]
        on_round()
