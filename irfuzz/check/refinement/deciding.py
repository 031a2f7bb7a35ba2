"""What the solver is asked about a pair that passed the lanes, and in which order. It loads on first use."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from irfuzz import ir
from irfuzz.check.refinement.provable import leaves_choices, undef_may_matter
from irfuzz.check.refinement.replaying import confirm_picks
from irfuzz.check.refinement.trial import Refutation, confirm
from irfuzz.interpret import Inputs, Unsupported, Witness, inputs_of, witness_of

if TYPE_CHECKING:
    from irfuzz.check.refinement.solving import Question, Solver

WORK = 45_000  # about half a second
_TURNS_TO_PROVE, _TURNS_TO_LOOK = 70, 3
_SHARE_FOR_UNDEF = 0.5


class Decider:
    """`obstacle` says why the last question got no answer."""

    def __init__(self, source: ir.Function, target: ir.Function, work: float) -> None:
        self.source, self.target, self.work = source, target, work
        self.obstacle = ""

    @cached_property
    def _solver(self) -> Solver:
        from irfuzz.check.refinement.solving import Solver

        return Solver(self.work)

    @property
    def spent(self) -> float:
        return self.work - self._solver.work if "_solver" in vars(self) else 0

    def _question(self, given: Inputs, numbers: bool, undef: bool, turns: int = _TURNS_TO_PROVE) -> Question:
        from irfuzz.check.refinement.solving import Question, Unknowns

        return Question(self._solver, given, Unknowns(numbers, undef), turns)

    def settle(self, given: Inputs, is_exhausted: bool, is_short: bool) -> Witness | bool:
        """For a closed pair: an input that refutes it, or else whether it is proved.

        `is_exhausted` says that the lanes proved it for all but undef arguments, and `is_short` that its loops are.
        """
        undef_matters = undef_may_matter(self.source, self.target)
        try:
            if not is_short:
                self.obstacle = "it has a long loop"
                return self._question(given, True, False, _TURNS_TO_LOOK).witness(self.target) or False
            # A proof for undef arguments covers the others too.
            with_undef = self._proves_with_undef(given) if undef_matters else None
            if with_undef:
                return True
            is_plainly_right = is_exhausted or self._proves(given, False)
            if is_plainly_right and with_undef is None:
                return not undef_matters
            return self._question(given, True, is_plainly_right).witness(self.target) or False
        except (Unsupported, RecursionError) as obstacle:
            self._note(obstacle)
            return False

    def _proves(self, given: Inputs, undef: bool) -> bool:
        obstacle = self._question(given, True, undef).obstacle_to_proof(self.target)
        self.obstacle = obstacle or self.obstacle
        return not obstacle

    def _proves_with_undef(self, given: Inputs) -> bool | None:
        """None if it cannot tell. Work is kept for plain inputs, which matter more."""
        try:
            with self._solver.limited(self._solver.work * _SHARE_FOR_UNDEF):
                return self._proves(given, True)
        except (Unsupported, RecursionError) as obstacle:
            self._note(obstacle, " with undef arguments")
            return None

    def _note(self, obstacle: Exception, when: str = "") -> None:
        self.obstacle = (str(obstacle) if isinstance(obstacle, Unsupported) else "it is too deep for the solver") + when

    def look_near(self, given: Inputs, undef: bool) -> Witness | None:
        """A refuting input with the same memory and pointers: with any numbers, or failing that the same."""
        for numbers in (True, False):
            with suppress(Unsupported, RecursionError):
                return self._question(given, numbers, undef, _TURNS_TO_LOOK).witness(self.target)
        with suppress(Unsupported):
            if not undef and leaves_choices(self.source) and confirm_picks(self.source, self.target, given, None):
                return replace(witness_of(given, 0), by_solver=True)
        return None

    def confirm(self, witness: Witness, fuel: int) -> Refutation | None:
        """What the lanes show on one input: by themselves, or else with the choices that the solver finds."""
        inputs = inputs_of([witness], (self.source, self.target))
        if (found := confirm(self.source, self.target, inputs, fuel)) or not witness.by_solver:
            return found
        with suppress(Unsupported, RecursionError):
            picks = Decider(self.source, self.target, WORK)._question(inputs, False, False).picks(self.target)
            return None if picks is None else confirm_picks(self.source, self.target, inputs, picks)
        with suppress(Unsupported):
            return confirm_picks(self.source, self.target, inputs, None)
        return None
