"""Reading what LLVM, or any other program, prints as it dies."""

from __future__ import annotations

import re

from irfuzz.llvm.watch import Death

_ASSERTION = re.compile(r"([\w.+-]+):\d+: .*?Assertion [`'](.*)' failed")
_FATAL = re.compile(r"^LLVM ERROR: (.*)|^(.*)\nUNREACHABLE executed(?: at \S*?([\w.+-]+):\d+)?", re.MULTILINE)
_RUNNING = re.compile(r"""Running pass ["'](.+?)["'] on (?:function|loop|module) ["']@?(.*)["']""")
# "5  libLLVM.so.22.1 0x00007f3a llvm::Value::getName() const + 12" or "#5 0x00007f3a name (file+0x12)"
_NATIVE_FRAME = re.compile(r"^ *#?\d+ +(?:(\S+) +)?0x[0-9a-f]+ ?(.*)", re.MULTILINE)
_DYING = re.compile(r"llvm::sys::|llvm::report_|llvm::llvm_unreachable|abort|raise|gsignal|pthread_kill|__assert|\(")
_TOP_FRAMES = 2
_EXCERPT_LINES = 60


def crash_site(death: Death) -> tuple[str, str]:
    """The program's own message and the place it names, each "" if there is none."""
    running = _RUNNING.findall(death.log)
    in_pass = running[-1][0].partition("<")[0] if running else ""
    if death.cause != "crash":
        return "", in_pass
    if assertion := _ASSERTION.search(death.log):
        return f"assertion failed: {assertion[2]}", assertion[1]
    if fatal := _FATAL.search(death.log):
        return fatal[1] or f"unreachable executed: {fatal[2]}", fatal[3] or ""
    names = [name.partition("(")[0].partition(" + ")[0] for _, name in _NATIVE_FRAME.findall(death.log) if name]
    top = [name for name in names if name and not _DYING.match(name)][:_TOP_FRAMES]
    if top or death.status < 0:
        return "", " < ".join(filter(None, [*top, in_pass]))
    last_words = death.log.strip().rpartition("\n")[2][:200]
    return f"{death.summary}: {last_words}" if last_words else "", ""


def running_on(log: str) -> str | None:
    """The function that `opt` says it was working on."""
    return next((name for _, name in reversed(_RUNNING.findall(log))), None)


def without_specifics(message: str) -> str:
    """A message without the names, types, addresses and numbers of one input."""
    return re.sub(r"""[%@][-\w$.]+|\b0x[0-9a-f]+|<\d+ x \w+>|\b(?:v\d+)?[ift]?\d+\b""", "_", message)[:300]


def excerpt(log: str) -> str:
    lines = [line[:400] for line in log.strip().splitlines() if not line.startswith("PLEASE submit")]
    if len(lines) > _EXCERPT_LINES:
        lines[_EXCERPT_LINES * 2 // 3 : -_EXCERPT_LINES // 3] = ["..."]
    return "\n".join(lines)
