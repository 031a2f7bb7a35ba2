"""Which of a RUN line's flags and passes may go to `opt`.

A test may come from anyone. So a flag goes through only if `opt` itself lists it as a switch, a number or a choice,
none of which can name a file or a program, or if it is one of the few here that take text.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from irfuzz.llvm.lit.skips import Reason, Skip
from irfuzz.llvm.pipeline import Pipeline
from irfuzz.process import Limits, Output
from irfuzz.process.isolation import run_program

_SWITCH = ""
_PLAIN_VALUES = {_SWITCH, "int", "uint", "long", "ulong", "number", "N", "x", "seed", "value"}
_HARMLESS_TEXT = {
    *("mtriple", "march", "mcpu", "mattr", "target-abi", "data-layout", "aa-pipeline", "debug-counter", "opt-bisect"),
    *("opt-disable", "disable-builtin", "enable-builtin", "sve-tail-folding", "sbvec-passes", "sbvec-collect-seeds"),
}
# These only say what to report, and where. irfuzz loads the user's own plugins, and asks for the IR itself.
_LEFT_OUT = re.compile(
    r"[Sof]|disable-(output|verify)|opaque-pointers|load(-pass-plugin)?|stats(-json)?|info-output-file|time-.*"
    r"|debug(-only|-pass(-manager)?)?|(pass-)?remarks.*|(filter-)?print-.*|thinlto-bc|module-(summary|hash)"
    r"|(.*-)?(dot|dotcfg|view|viewbfi|dump|export|save)(-.*)?|hints-allow-reordering"
)
_LEFT_OUT_WITH_VALUE = {"debug-only"}  # which a build without assertions does not list
_CHANGING_FLAGS = {
    *("vector-library", "enable-double-float-shrink", "enable-unsafe-globalsmodref-alias-results"),
    *("licm-force-thread-model-single", "force-attribute", "force-remove-attribute", "optimize-hot-cold-new"),
    *("pgo-kind", "cspgo-kind", "cs-profile-generate", "pseudo-probe-for-profiling"),
    # These promise something of the program that its IR does not say.
    *("loop-flatten-assume-no-overflow", "da-disable-delinearization-checks", "thread-model", "matrix-allow-contract"),
    *("attributor-assume-closed-world", "amdgpu-link-time-closed-world", "whole-program-visibility"),
}
_INSTRUMENTING = (
    r"(a|hwa|m|t|df|n|rt|ty)san(-module)?|sancov-module|sanmd-module|memprof.*|alloc-token|bounds-checking|kcfi|cfguard"
    r"|cross-dso-cfi|ee-instrument|instrprof|insert-gcov-profiling|(pgo|ctx)-instr-(gen|lower)|jmc-instrumenter"
    r"|pseudo-probe|safe-stack|stack-protector"
)
_LOWERING_TO_A_RUNTIME = (
    r"lower-?(atomic|invoke|emutls|global-dtors|ifunc|typetests|allow-check)|atomic-expand|expand-variadics|coro-.*"
    r"|.*-eh-prepare|.*gc-lowering|rewrite-statepoints-for-gc|place-safepoints|strip-gc-relocates|replace-with-veclib"
    r"|pre-isel-intrinsic-lowering|hardware-loops|hipstdpar-.*|openmp-opt.*|dxil-.*"
)
_RELINKING = (
    r"internalize|forceattrs|metarenamer|name-anon-globals|rewrite-symbols|strip(-nondebug)?|canonicalize-aliases"
    r"|function-import|wholeprogramdevirt|embed-bitcode|trigger-.*"
)
_CHANGING_PASSES = re.compile(f"{_INSTRUMENTING}|{_LOWERING_TO_A_RUNTIME}|{_RELINKING}")
_REACHING_PASSES = re.compile(r"(dot|view)-.*|polly.*")
_IDLE_PASSES = re.compile(r"print.*|verify|require|invalidate|no-op-.*|aa-eval|lint|instcount")
_LISTED_FLAG = re.compile(r"^  --?([\w.+-]+)(?:(\[?)[= ]<([^>\n]*)>?)?", re.MULTILINE)
_LISTED_CHOICE = re.compile(r"^ {4,}--?([\w.+-]+) ", re.MULTILINE)


@dataclass(frozen=True)
class Vocabulary:
    """What one `opt` knows. `values` gives the kind of each flag's value, and `need_value` those that must have one."""

    values: dict[str, str]
    need_value: frozenset[str]
    transforms: frozenset[str]
    analyses: frozenset[str]

    def takes_next_word(self, flag: str) -> bool:
        return flag in self.need_value

    def lets_through(self, flag: str) -> bool:
        """False for a flag that is left out. Raises `Skip` for one without which the line means something else."""
        if _LEFT_OUT.fullmatch(flag):
            return False
        if flag in _CHANGING_FLAGS:
            raise Skip(Reason.MEANT_TO_CHANGE, f"-{flag}")
        if flag not in self.values:
            raise Skip(Reason.REJECTED, f"-{flag}")
        if self.values[flag] not in _PLAIN_VALUES and flag not in _HARMLESS_TEXT:
            raise Skip(Reason.REACHES_OUT, f"-{flag}")
        return True


@cache
def vocabulary_of(opt: str) -> Vocabulary:
    def printed(flag: str) -> str:
        result = run_program([opt, flag], b"", Limits(seconds=60, memory=0))
        return result.text if isinstance(result, Output) else ""

    transforms, analyses, manual = set[str](), set[str](), printed("--help-hidden")
    for heading, names in re.findall(r"^(\S.*):\n((?:  .*\n)*)", printed("--print-passes"), re.MULTILINE):
        (analyses if "analyses" in heading else transforms).update(re.findall(r"^  ([\w-]+)", names, re.MULTILINE))
    listed = _LISTED_FLAG.findall(manual)
    may_be_bare = {flag for flag, is_optional, value in listed if is_optional or not value}
    need_value = {flag for flag, *_ in listed} - may_be_bare | _LEFT_OUT_WITH_VALUE
    # The passes of the old pass manager are listed as choices, and no pipeline can hold those that it alone has.
    analyses |= {name for name in _LISTED_CHOICE.findall(manual) if name.endswith("-aa")}
    values = {flag: value for flag, _, value in listed}
    return Vocabulary(values, frozenset(need_value), frozenset(transforms), frozenset(analyses - transforms))


def transforms_in(pipeline: str) -> list[str]:
    """The names of its passes that change IR. Raises `Skip` if one must not run."""
    try:
        steps = Pipeline.parse(pipeline).passes()
    except ValueError as error:
        raise Skip(Reason.UNREADABLE_LINE, f"-passes={pipeline}: {error}") from None
    for step in steps:
        if _CHANGING_PASSES.fullmatch(step.name):
            raise Skip(Reason.MEANT_TO_CHANGE, step.name)
        if _REACHING_PASSES.fullmatch(step.name):
            raise Skip(Reason.REACHES_OUT, step.name)
    return [step.name for step in steps if not _IDLE_PASSES.fullmatch(step.name)]
