"""How a pass is run, as the user may set it."""

from dataclasses import dataclass

# The options that only some kinds of pass have a use for, by the start of their `--pass` string.
TOOL_OPTIONS = {
    **dict.fromkeys(("opt", "opt_args", "plugins", "baseline_plugins"), ("opt:",)),
    "llc": ("llc:",),
    "valgrind": ("opt:", "cmd:"),
}


def applies(option: str, pass_name: str) -> bool:
    return pass_name.startswith(TOOL_OPTIONS.get(option, ""))


@dataclass(frozen=True)
class SubjectOptions:
    """`time_limit` is CPU seconds for one small function, and `memory_limit` is in MB, or 0 for none.

    `jit` cross-checks the interpreter with native code; None means for Python passes and findings. Without `isolate`, a
    Python pass runs in the calling process, where a debugger can follow it and only the time limit holds.
    `baseline` is another `opt`, or another pass, and `baseline_plugins` take the place of `plugins` there.
    """

    opt: str | None = None
    plugins: tuple[str, ...] = ()
    valgrind: bool = False
    jit: bool | None = None
    time_limit: float = 5.0
    memory_limit: int = 1024
    isolate: bool = True
    opt_args: tuple[str, ...] = ()
    baseline: str | None = None
    baseline_plugins: tuple[str, ...] = ()
    fail_on_missed: bool = False
    llc: str | None = None
