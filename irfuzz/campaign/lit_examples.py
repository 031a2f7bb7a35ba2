"""Lit tests as a corpus: each function is mutated under the commands of its own file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from irfuzz import ir
from irfuzz.campaign.settings import PassSettings, Settings
from irfuzz.check.options import SubjectOptions
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.lit import LitReader
from irfuzz.llvm.lit.skips import Reason
from irfuzz.llvm.lit.steps import Skipped

MOST_TRACED = 16  # passes; each has its own map of LLVM's blocks, in every process

# Of the functions that a file gives a pass, those to mutate.
Choice = Callable[[Path, str, list[ir.Function]], list[ir.Function]]


@dataclass
class LitExamples:
    functions: list[ir.Function] = field(default_factory=list)
    passes: dict[str, tuple[Subject, list[int]]] = field(default_factory=dict)
    skips: Counter[Reason] = field(default_factory=Counter)

    @classmethod
    def read(cls, files: Iterable[Path], options: SubjectOptions, choose: Choice | None = None) -> LitExamples:
        found, reader = cls(), LitReader(options)
        for file in files:
            for run in reader.runs(file):
                if isinstance(run, Skipped):
                    found.skips[run.reason] += 1
                elif functions := run.functions()[0]:
                    chosen = choose(file, run.subject.name, functions) if choose else functions
                    _, indices = found.passes.setdefault(run.subject.name, (run.subject, []))
                    indices += range(len(found.functions), len(found.functions) + len(chosen))
                    found.functions += chosen
        return found

    def added_to(self, settings: Settings) -> Settings:
        """Its own passes stay, and get none of these functions."""
        own = [replace(each, examples=()) for each in settings.passes]
        passes = [PassSettings(subject, examples=tuple(indices)) for subject, indices in self.passes.values()]
        traces = settings.measure_coverage and len(own + passes) <= MOST_TRACED
        return replace(settings, passes=own + passes, examples=self.functions, measure_coverage=traces)
