"""Tests that fail while a finding's bug is there, and pass once it is fixed."""

from __future__ import annotations

import os
import shlex

from irfuzz.campaign.store.finding import Finding
from irfuzz.check.options import applies
from irfuzz.check.outcome import Kind
from irfuzz.check.subjects.codegen import is_back_end
from irfuzz.report.commands import home
from irfuzz.report.wording import pass_arguments

_PASS_OPTIONS = ("opt", "llc", "opt_args", "plugins", "valgrind", "time_limit", "memory_limit")
_LLVM_SEES = (Kind.CRASH, Kind.INVALID_IR)  # opt verifies its output


def lit_test(finding: Finding) -> str:
    """lit stops reading at END, so nothing in the IR is taken for a command."""
    is_opt = finding.narrowed_pass.startswith("opt:") and finding.opt_command and not finding.options.get("valgrind")
    is_llc = finding.narrowed_pass.startswith("llc:") and finding.opt_command
    if is_llc and finding.kind in _LLVM_SEES:
        runs = [f"{_lit_words(finding.opt_command)} -filetype=obj %s -o %t.o"]
    elif is_opt and finding.kind in _LLVM_SEES:
        runs = [f"{_lit_words(finding.opt_command)} %s -o %t.ll"]
    elif is_opt and finding.kind is Kind.MISCOMPILE and finding.failure.witness:
        runs = [f"{_lit_words(finding.opt_command)} %s -o %t.ll", "irfuzz check %s %t.ll"]
    else:
        runs = [f"irfuzz replay %s {_lit_words(pass_arguments(finding, finding.narrowed_pass))}"]
    if _has_relative_path(finding):
        runs[0] = f"cd {_lit_words([str(home(finding))])} && {runs[0]}"
    header = [*(f"RUN: {run}" for run in runs), "END.", _one_line(f"{finding.kind}: {finding.failure.summary}")]
    return "".join(f"; {line}\n" for line in header) + "\n" + finding.failure.source


def _has_relative_path(finding: Finding) -> bool:
    """lit runs a test in a folder of its own."""
    prefix, colon, _ = finding.narrowed_pass.partition(":")
    if is_back_end(finding.narrowed_pass):
        return os.sep in (llc := str(finding.options.get("llc") or "")) and not os.path.isabs(llc)
    if prefix != "opt":
        return bool(colon) and prefix != "llvm" and not os.path.isabs(prefix)
    paths = [finding.options.get("opt") or "", *finding.options.get("plugins", ()), *finding.opt_command[1:]]
    return any(os.sep in path and not os.path.isabs(path.rpartition("=")[2]) for path in map(str, paths))


def _lit_words(words: list[str]) -> str:
    return _one_line(shlex.join(words)).replace("%", "%%")


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def pytest_test(finding: Finding) -> str:
    is_missed = finding.kind is Kind.MISSED_OPTIMIZATION
    options = {
        name: finding.options[name]
        for name in (*_PASS_OPTIONS, *(("baseline", "baseline_plugins") if is_missed else ()))
        if name in finding.options and applies(name, finding.pass_name)
    } | ({"fail_on_missed": True} if is_missed else {})
    keywords = "".join(f", {name}={value!r}" for name, value in options.items())
    chosen = "" if finding.failure.is_of_batch else f".function({finding.failure.function!r})"
    return f'''\
"""A regression test written by irfuzz. Copy it into your tests, under a name that starts with test_."""

import irfuzz
from irfuzz import ir

PASS = {finding.narrowed_pass!r}

SOURCE = {_literal(finding.failure.source)}


def test_{finding.id.replace("-", "_")}():
    irfuzz.check_pass(PASS, ir.parse(SOURCE){chosen}{keywords})
'''


def _literal(text: str) -> str:
    """A Python string that keeps the text's lines."""
    lines = (line.encode("unicode_escape").decode().replace('""', '\\"\\"') for line in text.split("\n"))
    return '"""\\\n' + "\n".join(lines).rstrip("\n") + '\n"""'
