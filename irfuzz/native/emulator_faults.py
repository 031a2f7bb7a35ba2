"""Where qemu-user is known to be wrong, so that its bugs are not taken for a back end's."""

import re

from irfuzz.native.backend import Backend
from irfuzz.process import Death

# Each replacement does the same on any processor.
_RISCV_REPAIRS = {
    # qemu 7.2 counts on into the upper half of the register.
    r"^\tctzw\t(\w+), (\w+)": r"\tsext.w\t\1, \2\n\tctzw\t\1, \1",
    # It fails an assertion on a vector conversion that has its own rounding mode.
    r"^\t(vf[nw]?cvt)\.rtz(\..*)": r"\tfsrmi\t1\n\t\1\2\n\tfsrmi\t0",
}
_OWN_CRASH = re.compile(r"^qemu-\S+: .*Assertion|^Bail out!|^ERROR:.*code should not be reached|QEMU internal", re.M)
_TAKEN_FOR_POP = re.compile(r"\+(xop|tbm|lwp)|bdver\d")  # their prefix is the opcode of `pop`


def repaired_riscv(assembly: str) -> str:
    for pattern, replacement in _RISCV_REPAIRS.items():
        assembly = re.sub(pattern, replacement, assembly, flags=re.MULTILINE)
    return assembly


def is_own_crash(death: Death) -> bool:
    return bool(_OWN_CRASH.search(death.log))


def misreads_x86(backend: Backend) -> bool:
    """Whether it would run some of the instructions as others, where it should refuse them."""
    return any(map(_TAKEN_FOR_POP.fullmatch, [*backend.all_features, backend.cpu, backend.attribute('"target-cpu"')]))
