"""The phrases and commands that the reports share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable
from pathlib import PurePath

from irfuzz.campaign.store.finding import Finding, State, other_file
from irfuzz.campaign.store.gaps import Gap, Reason
from irfuzz.campaign.store.statistics import Counts, MachineCoverage
from irfuzz.check.options import applies
from irfuzz.check.outcome import Failure, Frame, Kind
from irfuzz.report.headline import headline

# For each reason: its sentence, and the noun that its count goes with.
_GAPS = {
    Reason.NO_CASE: ("{name} finished no case", ""),
    Reason.NO_CHANGE: ("{name} never changed a function, so nothing was checked", ""),
    Reason.NOT_AFFECTED: ("{name} did as its baseline on all of {count}, so nothing was checked", "case"),
    Reason.FEW_VERDICTS: ("{name} changed {count}, and too few got a verdict", "function"),
    Reason.UNEXPLAINED: (
        "{count} of {name} went unexamined, so may hide another bug, and wait for the next run",
        "failure",
    ),
    Reason.INTERNAL_ERROR: ("irfuzz itself failed {count} on {name}", "time"),
    Reason.FOCUS_MISSED: ("no case was seen to reach the focus in {name}", ""),
    Reason.INTERRUPTED: ("a signal ended the run early", ""),
    Reason.ABORTED: ("an error ended the run early", ""),
    Reason.UNFINISHED: ("the run did not record its end: it was killed, could not write, or is still going", ""),
    Reason.NO_WORKERS: ("all of the cluster's workers were gone", ""),
    Reason.LOST_JOBS: ("{count} gave no result by the end: a worker died, or the pass was stuck", "job"),
    Reason.UNSTORED: ("{count} could not be stored", "finding"),
    Reason.MISSING_SHARD: ("{count} left no result", "shard"),
}
_FILES = {
    "report.md": "this finding as text for a bug tracker",
    "src.ll": "the reduced input",
    "tgt.ll": "what the pass made of it",
    "original.ll": "the input as it was found",
    "lit.ll": "a lit test",
    "regression.py": "a pytest test",
    "alive2.srctgt.ll": "both functions, for alive-tv or irfuzz check",
    "main.ll": "a program for lli that shows the wrong value and exits with 1",
    "code.s": "the assembly for the reduced input",
    "run.sh": "builds and runs a program that shows the wrong code, and fails",
    "code.ll": "that program's function, with its symbols renamed",
    "harness.ll": "its input, its outside functions and the right result",
    "routines.ll": "the runtime routines that it calls",
}


def gap_text(gap: Gap) -> str:
    template, noun = _GAPS[gap.reason]
    text = template.format(name=gap.pass_name or "the run", count=counted(gap.count, noun))
    return f"{text} ({gap.detail})" if gap.detail else text


def coverage_text(coverage: MachineCoverage) -> str:
    if not coverage.blocks:
        return f"no coverage: {coverage.trouble}"
    parts = [f"machine blocks reached: {coverage.blocks:,}"]
    if coverage.functions:
        parts[0] += f" of {coverage.blocks_in_functions:,} in the {counted(coverage.functions, 'function')} entered"
    parts += [f"{counted(coverage.kept, 'input')} kept"] * bool(coverage.kept)
    parts += [f"{counted(coverage.scouts, 'more function')} only traced"] * bool(coverage.scouts)
    if coverage.focus_cases is not None:
        parts.append(f"{counted(coverage.focus_cases, 'case')} reached the focus")
    return "; ".join(parts + [f"some cases were not traced: {coverage.trouble}"] * bool(coverage.trouble))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def effect_text(counts: Counts) -> str:
    standing = f"; the baseline shares the failure of {counts.standing:,}" * bool(counts.standing)
    return f"the patch affected {counts.affected:,} of {counted(counts.compared, 'case')}{standing}"


def severity_text(failure: Failure) -> str:
    return failure.severity + (f" (needs {', '.join(failure.needs)})" if failure.needs else "")


def sentence(text: str) -> str:
    first, *rest = text.split() or [""]
    return " ".join([first.capitalize() if first.isalpha() and first.islower() else first, *rest])


def standing(finding: Finding) -> str:
    return finding.standing.replace("-", " ")


def standings(findings: Iterable[Finding]) -> str:
    """Such as "2 new, 1 known"."""
    counts = Counter(map(standing, sorted(findings, key=lambda finding: finding.order)))
    return ", ".join(f"{count} {word}" for word, count in counts.items())


def facts(finding: Finding) -> list[str]:
    size = counted(finding.instructions, "instruction") + ("" if finding.is_reduced else ", not fully reduced")
    narrowed = [f"narrowed from {finding.pass_name}"] if finding.narrowed_pass != finding.pass_name else []
    fixed = 0 if finding.state is State.FIXED else sum(each.is_fixed for each in finding.others)
    partly = [f"partly fixed: {fixed} of {len(finding.reproducers)} reproducers no longer fail"] * bool(fixed)
    return [severity_text(finding.failure), *narrowed, size, f"seen {counted(finding.count, 'time')}", *partly]


def place_text(frame: Frame) -> str:
    """Machine code has no line, and no text."""
    place = f"{short_path(frame.file)}:{frame.line} in {frame.function}" if frame.line else f"in {frame.function}"
    return f"{place}: {frame.text}" if frame.text else place


def versions(finding: Finding) -> str:
    return ", ".join(f"{name} {version}" for name, version in finding.versions.items())


def short_path(file: str) -> str:
    return "/".join(PurePath(file).parts[-2:])


def pass_arguments(finding: Finding, name: str) -> list[str]:
    """The options that name a pass and the programs that run it."""
    options, words = finding.options, ["--pass", name]
    if name.startswith("opt:"):
        words += ["--opt", str(options["opt"])] if options.get("opt") else []
        words += [f"--opt-arg={flag}" for flag in options.get("opt_args", ())]
        words += [word for plugin in options.get("plugins", ()) for word in ("--load-pass-plugin", str(plugin))]
    words += ["--llc", str(options["llc"])] if options.get("llc") and applies("llc", name) else []
    if finding.kind is Kind.MISSED_OPTIMIZATION:
        words += ["--baseline", str(options["baseline"])] if options.get("baseline") else []
        words += [word for plugin in options.get("baseline_plugins", ()) for word in ("--baseline-plugin", str(plugin))]
    words += ["--time-limit", f"{options['time_limit']}s"] if "time_limit" in options else []
    words += ["--memory-limit", str(options["memory_limit"])] if "memory_limit" in options else []
    return words + (["--valgrind"] if options.get("valgrind") and applies("valgrind", name) else [])


def files(finding: Finding, present: Container[str]) -> dict[str, str]:
    """What each file of its folder is."""
    others = {
        other_file(index): f"another reproducer{', which no longer fails' * each.is_fixed}: {headline(each.failure)}"
        for index, each in enumerate(finding.others)
    }
    named = {name: text for name, text in _FILES.items() if name != "tgt.ll" or finding.failure.target} | others
    return {name: text for name, text in named.items() if name in present}


def moment(time: str) -> str:
    return time.replace("T", " ").replace("+00:00", " UTC")


def dates(finding: Finding) -> list[str]:
    times = {"first seen": finding.first_seen, "last seen": finding.last_seen, "fixed": finding.fixed_at}
    return [f"{event} {moment(time)}" for event, time in times.items() if time]
