"""The `opt` and `llc` commands of lit tests, each with the whole module that it gets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from irfuzz import ir
from irfuzz.check.faults import unreadable
from irfuzz.check.modules import check_functions
from irfuzz.check.options import SubjectOptions
from irfuzz.check.oracles import cross_check
from irfuzz.check.outcome import Kind, Outcome, Status, failed
from irfuzz.check.subject import Case, Check, Subject
from irfuzz.check.subjects.loading import load_subject
from irfuzz.check.subjects.tool import ToolSubject, trouble_of
from irfuzz.errors import InputError
from irfuzz.ir.spelling import spell_name
from irfuzz.llvm.files import module_of
from irfuzz.llvm.installed import find_tool, sibling
from irfuzz.llvm.lit.skips import Reason, Skip
from irfuzz.llvm.lit.steps import Skipped, Step, steps_of
from irfuzz.llvm.lit.vocabulary import Vocabulary, vocabulary_of
from irfuzz.llvm.module_text import ModuleText, changed_functions
from irfuzz.llvm.opt import Opt
from irfuzz.llvm.tools import Result
from irfuzz.process import Output

_TRIPLE = re.compile(r'^\s*target triple = "([\w.-]+)"', re.MULTILINE)


@dataclass(frozen=True)
class LitRun:
    """`given` is the text that the command gets, and `source` the same as its `opt` reads it."""

    line: int
    subject: ToolSubject
    given: str
    source: str

    def whole(self) -> WholeModule:
        """The subject that shows what the command makes of the whole module."""
        whole, baseline = WholeModule.of(self.subject, self.given, self.source), self.subject.baseline
        if baseline is None:
            return whole
        old = baseline.subject
        assert isinstance(old, ToolSubject)
        given = self.given
        if not isinstance(as_read := _run(old, given, idle=True), Output):
            with suppress(ir.ParseError):  # an older release may only lack an attribute or a spelling
                as_read = _run(old, given := ir.to_text(ir.parse(self.source), old.release), idle=True)
        source = as_read.text if isinstance(as_read, Output) else self.source
        return replace(whole, baseline=replace(baseline, subject=WholeModule.of(old, given, source)))

    def functions(self) -> tuple[list[ir.Function], dict[str, str]]:
        """Those of the source that irfuzz can read, and why it cannot read the others, by their spelled names."""
        with suppress(ir.ParseError):
            return ir.parse(self.source).definitions, {}
        text, functions, unread = ModuleText(self.source), [], {}
        for name in text.definitions:
            try:
                part = ir.parse(text.keeping([name]), "<source>").definitions
                (function,) = (each for each in part if "@" + spell_name(each.name) == name)
            except ir.ParseError as error:
                unread[name] = f"irfuzz cannot read it: {str(error).splitlines()[0]}"
                continue
            if function.is_local:
                unread[name] = "it is local, and irfuzz cannot read all that may call it"
            else:
                functions.append(function)
        return functions, unread


@dataclass(frozen=True)
class LlcRun:
    line: int
    subject: Subject
    module: ir.Module

    def functions(self) -> tuple[list[ir.Function], dict[str, str]]:
        return self.module.definitions, {}


class LitReader:
    """Raises `InputError` for options with which no line could run."""

    def __init__(self, options: SubjectOptions) -> None:
        # One build's opt and llc lie side by side, so naming either names both.
        llc, baseline = options.llc or (options.opt and sibling(options.opt, "llc")), options.baseline
        self._for_llc = replace(options, llc=llc, baseline=baseline and sibling(baseline, "llc"), baseline_plugins=())
        self._options = options = replace(options, baseline=baseline and sibling(baseline, "opt"))
        self._load_llc = cache(lambda name: load_subject(name, self._for_llc))
        self._subjects: dict[str, ToolSubject | InputError] = {}
        plainest = load_subject("opt:verify", options)
        assert isinstance(plainest, ToolSubject) and isinstance(plainest.tool, Opt)
        if plainest.baseline and plainest.baseline.subject.name != plainest.name:
            raise InputError("the baseline of lit tests must be another opt, or other plugins, and not a pass")
        self._vocabulary = vocabulary_of(plainest.tool.path)

    def runs(self, file: Path) -> Iterator[LitRun | LlcRun | Skipped]:
        try:
            text = file.read_text("utf-8-sig", "replace")
        except OSError as error:
            raise InputError(f"{file}: {error.strerror}") from None
        for step in [*steps_of(text, self._vocabulary, self._llc_vocabulary)] or [Skipped(1, Reason.NO_RUN_LINE)]:
            try:
                yield self._run_of(step, text) if isinstance(step, Step) else step
            except Skip as skip:
                yield Skipped(step.line, skip.reason, skip.detail)

    def _llc_vocabulary(self) -> Vocabulary:
        try:
            return vocabulary_of(find_tool("llc", self._for_llc.llc))
        except InputError as error:
            raise Skip(Reason.REJECTED, str(error)) from None

    def _llc_run(self, step: Step, text: str) -> LlcRun:
        try:
            module = module_of(text.encode(), "<source>")
        except InputError as error:
            raise Skip(Reason.UNREADABLE_FILE, str(error).partition("\n")[0]) from None
        try:
            return LlcRun(step.line, self._load_llc(step.pass_name), module)
        except InputError as error:
            raise Skip(Reason.REJECTED, str(error).partition("\n")[0]) from None

    def _run_of(self, step: Step, text: str) -> LitRun | LlcRun:
        for name in step.before:
            if not isinstance(result := _run(self._subject(name, text), text), Output):
                raise Skip(Reason.OTHER_INPUT, f"{name} gave none")
            text = result.text
        if step.pass_name.startswith("llc:"):
            return self._llc_run(step, text)
        subject = self._subject(step.pass_name, text)
        if not isinstance(as_read := _run(subject, text, idle=True), Output):
            trouble = trouble_of(as_read)
            raise Skip(Reason.UNREADABLE_FILE, trouble.faults[0].summary if trouble.faults else trouble.unsupported)
        return LitRun(step.line, subject, text, as_read.text)

    def _subject(self, name: str, text: str) -> ToolSubject:
        """A pass that needs a target cannot even be tried without one, so it gets the file's as a flag."""
        try:
            return self._loaded(name)
        except Skip:
            if (triple := _TRIPLE.search(text)) and "-mtriple=" not in name:
                with suppress(Skip):
                    return self._loaded(f"{name} -mtriple={triple[1]}")
            raise

    def _loaded(self, name: str) -> ToolSubject:
        if name not in self._subjects:
            try:
                subject = load_subject(name, self._options)
                assert isinstance(subject, ToolSubject)
                self._subjects[name] = subject
            except InputError as error:
                self._subjects[name] = error
        if isinstance(found := self._subjects[name], InputError):
            raise Skip(Reason.REJECTED, str(found).partition("\n")[0])
        return found


def _run(subject: ToolSubject, text: str, idle: bool = False) -> Result:
    return (subject.tool.idle if idle else subject.tool).run(text, subject.limits(True, [text]))


@dataclass(frozen=True, kw_only=True)
class WholeModule(Subject):
    """One run of a tool that is already over. Its functions stay together, with their linkage, as a test means them."""

    source: str
    result: Result
    before: ModuleText
    after: ModuleText
    changed: set[str]  # as their names are spelled

    @classmethod
    def of(cls, subject: ToolSubject, given: str, source: str) -> WholeModule:
        result = _run(subject, given)
        before, after = ModuleText(source), ModuleText(result.text if isinstance(result, Output) else source)
        return cls(
            name=subject.name,
            checks=(Check(Kind.MISCOMPILE, _check_refinement), Check(Kind.CODEGEN, cross_check.if_asked_or_failed)),
            options=subject.options,
            release=subject.release,
            source=source,
            result=result,
            before=before,
            after=after,
            changed=changed_functions(before, after, before.definitions),
        )

    def is_only_for_callers(self, function: ir.Function, outcome: Outcome) -> bool:
        """Whether the pass dropped a local function, or fitted it to its callers. It is judged as a part of them."""
        is_unjudged = outcome.status is Status.UNCHANGED and outcome.is_affected is not False
        return is_unjudged and "@" + spell_name(function.name) in self.changed

    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        return [self._case(function) for function in functions]

    def _case(self, function: ir.Function) -> Case:
        spelled = "@" + spell_name(function.name)
        if not isinstance(self.result, Output):
            trouble = trouble_of(self.result)
            failures = [fault.on(function.name, self.source, trouble.target) for fault in trouble.faults]
            return Case(function, failed(*failures) if failures else Outcome(Status.UNSUPPORTED, trouble.unsupported))
        if spelled not in self.changed:
            return Case(function, Outcome(Status.UNCHANGED))
        try:
            target = ir.parse(self.after.keeping([spelled]), f"<output of {self.name}>").symbols.get(function.name)
        except ir.ParseError as error:
            return Case(function, Outcome(Status.UNSUPPORTED, unreadable(error)))
        return Case(function, Outcome(Status.UNCHANGED), self.before.definitions[spelled], True, target)


def _check_refinement(subject: WholeModule, cases: list[Case], thorough: bool) -> None:
    for case in cases:
        output = case.target.module if case.target else ir.Module()
        for _, outcome in check_functions([case.source], output, thorough, None, subject.release, subject.hints):
            case.outcome = outcome
