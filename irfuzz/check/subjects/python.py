"""Passes written in Python, on irfuzz's IR or from text to text.

The pass runs in a forked child, which hands back text. Judging happens here, out of the pass's reach.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from irfuzz import ir
from irfuzz.check.blame.judging import blame_edits
from irfuzz.check.cases import source_text
from irfuzz.check.faults import unreadable
from irfuzz.check.outcome import Failure, Kind, Outcome, Status, Trail
from irfuzz.check.subject import Case, Subject
from irfuzz.check.subjects.attempts import Attempt, Follow, attempt_ir_pass, attempt_text_pass
from irfuzz.check.subjects.python_calls import run_each
from irfuzz.check.subjects.trails import Tracer
from irfuzz.check.subjects.user_code import TextPass, plain_function
from irfuzz.passes import FunctionPass


@dataclass(frozen=True, kw_only=True)
class PythonSubject(Subject):
    """`spec` is the `--pass` string that loads it again, or None for an object that the caller made.

    With a `tracer`, each outcome has a trail.
    """

    transform: FunctionPass | TextPass
    spec: str | None
    batch_size: int = 400  # each costs several forks
    load_twin: Callable[[], Subject | None] | None = None
    tracer: Tracer | None = None

    @property
    def python_function(self) -> Callable[..., object]:
        return plain_function(self.transform.function)

    def exercise(self, function: ir.Function) -> None:
        if isinstance(self.transform, TextPass):
            self.transform.function(source_text(function))
        else:
            self.transform.run(function)

    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        def attempt(index: int, source: str) -> Attempt:
            checks = self.inner_checks(source, thorough)
            reruns = (Kind.NONDETERMINISM in checks) * (8 if thorough or self.focus else 1)
            function, trail = functions[index], Trail()
            follow: Follow = partial(self.tracer.following, trail=trail) if self.tracer else nullcontext
            if isinstance(self.transform, TextPass):
                made = attempt_text_pass(self.transform, function, source, reruns, follow)
            else:
                made = attempt_ir_pass(self.transform, function, source, reruns, Kind.DEBUG_INFO in checks, follow)
            made.trail = trail if self.tracer else None
            return made

        return [
            self._filled(case, made) if made else case for case, made in run_each(self, functions, attempt, thorough)
        ]

    def blamed(self, failures: Sequence[Failure]) -> list[Failure]:
        return [*failures] if isinstance(self.transform, TextPass) else blame_edits(self, failures)

    def judge(self, cases: list[Case], thorough: bool) -> None:
        trails = [case.outcome.trail for case in cases]
        super().judge(cases, thorough)
        for case, trail in zip(cases, trails, strict=True):  # a check may give a case a new outcome
            case.outcome.trail = trail

    def _filled(self, case: Case, attempt: Attempt) -> Case:
        unsupported = attempt.unsupported
        if attempt.target is not None:
            try:
                output = ir.parse(attempt.target, f"<output of {self.name}>")
                case.is_changed, case.target = True, output.symbols.get(case.source.name)
            except ir.ParseError as error:
                unsupported = unreadable(error)
        outcome = Outcome(Status.UNSUPPORTED if unsupported else Status.UNCHANGED, unsupported, tallies=attempt.tallies)
        outcome.trail = attempt.trail
        case.outcome = outcome.add(*attempt.failures, *case.outcome.failures)
        return case
