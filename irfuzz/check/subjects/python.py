"""Passes written in Python, on irfuzz's IR or from text to text.

The pass runs in a forked child, which hands back text. Judging happens here, out of the pass's reach.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from irfuzz import ir
from irfuzz.check.cases import source_text
from irfuzz.check.faults import death_fault, unreadable
from irfuzz.check.outcome import Kind, Outcome, Status, failed
from irfuzz.check.subject import Case, Subject
from irfuzz.check.subjects.attempts import Attempt, attempt_ir_pass, attempt_text_pass
from irfuzz.check.subjects.python_calls import guarded_map
from irfuzz.check.subjects.user_code import TextPass, plain_function
from irfuzz.passes import FunctionPass
from irfuzz.process import Death


@dataclass(frozen=True, kw_only=True)
class PythonSubject(Subject):
    """`spec` is the `--pass` string that loads it again, or None for an object that the caller made."""

    transform: FunctionPass | TextPass
    spec: str | None
    load_twin: Callable[[], Subject | None] | None = None

    @property
    def python_function(self) -> Callable[..., object]:
        return plain_function(self.transform.function)

    def exercise(self, function: ir.Function) -> None:
        if isinstance(self.transform, TextPass):
            self.transform.function(source_text(function))
        else:
            self.transform.run(function)

    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        sources = [source_text(function) for function in functions]

        def attempt(index: int) -> Attempt:
            checks = self.inner_checks(sources[index], thorough)
            reruns = (Kind.NONDETERMINISM in checks) * (8 if thorough or self.focus else 1)
            if isinstance(self.transform, TextPass):
                return attempt_text_pass(self.transform, functions[index], sources[index], reruns)
            return attempt_ir_pass(self.transform, functions[index], sources[index], reruns, Kind.DEBUG_INFO in checks)

        return list(map(self._case, functions, sources, guarded_map(self, attempt, sources, thorough)))

    def _case(self, function: ir.Function, source: str, attempt: Attempt | Death) -> Case:
        if isinstance(attempt, Death):
            if attempt.cause == "abandoned":
                return Case(function, Outcome(Status.INCONCLUSIVE, attempt.summary))
            return Case(function, failed(death_fault(attempt).on(function.name, source)), source)
        status = Status.UNSUPPORTED if attempt.unsupported else Status.UNCHANGED
        outcome = Outcome(status, attempt.unsupported, tallies=attempt.tallies).add(*attempt.failures)
        if attempt.target is None:
            return Case(function, outcome, source)
        try:
            output = ir.parse(attempt.target, f"<output of {self.name}>")
        except ir.ParseError as error:
            return Case(function, Outcome(Status.UNSUPPORTED, unreadable(error)))
        return Case(function, outcome, source, is_changed=True, target=output.symbols.get(function.name))
