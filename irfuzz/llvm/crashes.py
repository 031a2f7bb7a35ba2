"""Reading what LLVM, or any other program, prints as it dies."""

from __future__ import annotations

import ctypes
import re
import signal
import sys
from typing import NamedTuple

from irfuzz.process.watch import Death

# llvm-symbolizer would add most of a second to each crash; the dynamic linker's names are enough for a site.
QUICK_STACKS = {"LLVM_DISABLE_SYMBOLIZATION": "1"}

_ASSERTION = re.compile(r"([\w.+-]+):\d+: .*?Assertion [`'](.*)' failed")
_FATAL = re.compile(r"^LLVM ERROR: (.*)|^(.*)\nUNREACHABLE executed(?: at \S*?([\w.+-]+):\d+)?", re.MULTILINE)
_RUNNING = re.compile(r"""Running pass ["'](.+?)["'] on (?:function|loop|module) ["']@?(.*)["']""")
# LLVM prints "5  libLLVM.so.22.1 0x00007f3a llvm::Value::getName() const + 12"; glibc "lib.so(_ZN4llvm+0xc)[0x7f3a]".
_NAMED_FRAME = re.compile(r"^ *#?\d+ +(?:\S+ +)?0x[0-9a-f]+ (.+)|^\S+\((\w+)\+0x[0-9a-f]+\)\[0x", re.MULTILINE)
_LLVMLITE_FRAME = re.compile(r"(libllvmlite)\.so\((\+0x[0-9a-f]+)\)")
_DYING = re.compile(r"llvm::sys::|llvm::report_|llvm::llvm_unreachable|abort|raise|gsignal|pthread_kill|__assert")
_BAD_INPUT = re.compile(r"(?:<stdin>|: -):(?:\d+:\d+:)? error: (.*)")
_QUOTING_ERROR = re.compile(r"(?P<file>\S+):\d+:\d+: error: (?P<message>.*)\n(?P<line>.*)\n *\^")
_LOCAL_MISTAKE = re.compile(
    r"undefined value '%|'%.*' defined with type|multiple definition|redefinition|expected to be numbered"
    r"|forward referenced with type|match function result type|is not a basic block"
)
_BROKEN_FLOW = re.compile(
    r"^(?:Instruction does not dominate|(?:Only )?PHI ?[Nn]ode|Terminator found|Basic Block in|Entry block)",
    re.MULTILINE,
)
_TOP_FRAMES = 2
_EXCERPT_LINES = 60


class CrashSite(NamedTuple):
    """The program's own message and the place it names. A message that `is_source_text` is the same for every input."""

    message: str = ""
    place: str = ""
    is_source_text: bool = False


def crash_site(death: Death) -> CrashSite:
    running = _RUNNING.findall(death.log)
    in_pass = _plain_name(running[-1][0]) if running else ""
    if death.cause != "crash":
        return CrashSite(place=in_pass)
    if assertion := _ASSERTION.search(death.log):
        return CrashSite(f"assertion failed: {assertion[2]}", assertion[1], is_source_text=True)
    if fatal := _FATAL.search(death.log):
        return CrashSite(fatal[1] or f"unreachable executed: {fatal[2]}", fatal[3] or "")
    names = [_plain_name(readable or mangled) for readable, mangled in _NAMED_FRAME.findall(death.log)]
    offsets = ["".join(frame) for frame in _LLVMLITE_FRAME.findall(death.log)]  # it exports almost no names
    top = (offsets or [name for name in names if name and not _DYING.match(name)])[:_TOP_FRAMES]
    if top or death.status < 0:
        return CrashSite(place=" < ".join(filter(None, [*top, in_pass])))
    last_words = death.log.strip().rpartition("\n")[2][:200]
    return CrashSite(f"{death.summary}: {last_words}" if last_words else "")


def _plain_name(symbol: str) -> str:
    """A C++ function's name without its parameters, template arguments or offset."""
    if mangled := re.match(r"_Z(?:NK?)?L?(?=\d)", symbol):
        parts, rest = [], symbol[mangled.end() :]
        while length := re.match(r"\d+", rest):
            end = length.end() + int(length[0])
            parts.append(rest[length.end() : end])
            rest = rest[end:]
        return "::".join(parts)
    name, count = symbol.replace("(anonymous namespace)::", ""), 1
    while count:
        name, count = re.subn(r"<[^<>]*>", "", name)
    return name.partition("(")[0].partition(" + ")[0].rpartition(" ")[2]


def print_native_stack_on_crash() -> None:
    """For a child that runs llvmlite, which has no such handler of its own."""
    if sys.platform == "linux":
        ctypes.CDLL(None).signal(signal.SIGSEGV, _HANDLER)


def _print_native_stack(number: int) -> None:
    libc, frames = ctypes.CDLL(None), (ctypes.c_void_p * 40)()
    libc.signal(number, None)  # the default action, when the instruction faults again
    libc.backtrace_symbols_fd(frames, libc.backtrace(frames, len(frames)), 2)


_HANDLER = ctypes.CFUNCTYPE(None, ctypes.c_int)(_print_native_stack)


def read_back_error(log: str, given: str) -> str | None:
    """An LLVM's complaint about a module that it read, if that cannot be the valid module `given`.

    An older LLVM may refuse any syntax or intrinsic. None has other rules for local names and control flow.
    """
    if (quoted := _QUOTING_ERROR.search(log)) and quoted["file"] == "<stdin>":
        if _LOCAL_MISTAKE.search(quoted["message"]) or not _has_line(given, quoted["line"]):
            return log[quoted.start("message") :]
    elif "error: input module is broken" in log and (rule := _BROKEN_FLOW.search(log)):
        return log[rule.start() :]
    return None


def refusal_of(log: str, given: str) -> str | None:
    """An LLVM's complaint about its standard input, or about a line of `given` in some file."""
    if (quoted := _QUOTING_ERROR.search(log)) and _has_line(given, quoted["line"]):
        return None if _LOCAL_MISTAKE.search(quoted["message"]) and quoted["file"] != "<stdin>" else quoted["message"]
    return found[1] if (found := _BAD_INPUT.search(log)) else None


def _has_line(text: str, line: str) -> bool:
    return line.split() in map(str.split, text.splitlines())


def running_on(log: str) -> str | None:
    """The function that `opt` says it was working on."""
    return next((name for _, name in reversed(_RUNNING.findall(log))), None)


def without_specifics(message: str) -> str:
    """A message without the names, types, addresses and numbers of one input."""
    return re.sub(r"""[%@][-\w$.]+|\b0x[0-9a-f]+|<\d+ x \w+>|\b(?:v\d+)?[ift]?\d+\b""", "_", message)[:300]


def reason_to_stop(log: str) -> str:
    """What LLVM said before any request for a bug report, and the stack after that."""
    return log.partition("PLEASE submit")[0].strip()


def excerpt(log: str) -> str:
    lines = [line[:400] for line in log.strip().splitlines() if not line.startswith("PLEASE submit")]
    if len(lines) > _EXCERPT_LINES:
        lines[_EXCERPT_LINES * 2 // 3 : -_EXCERPT_LINES // 3] = ["..."]
    return "\n".join(lines)
