import pytest

import irfuzz
from irfuzz import ir
from irfuzz.check.subjects.loading import SubjectOptions, load_subject


@irfuzz.function_pass(debug_info="off")
def sloppy(function):
    """Three bugs: signed division by a shift, `or` as `xor`, and a crash on a `urem` of a phi."""
    for inst in function.instructions():
        if inst.opcode == "sdiv" and (n := ir.int_value(inst.rhs)) and n > 1 and n & (n - 1) == 0:
            inst.replace_with(ir.Builder(inst).ashr(inst.lhs, n.bit_length() - 1))
        elif inst.opcode == "or":
            inst.replace_with(ir.Builder(inst).xor(inst.lhs, inst.rhs))
        elif inst.opcode == "urem":
            assert not isinstance(inst.lhs, ir.Phi)


@pytest.fixture(scope="session")
def subject():
    return load_subject(sloppy, SubjectOptions(jit=False, isolate=False))


@pytest.fixture(scope="module")
def failure_of(subject):
    def examine(text, subject=subject):
        (outcome,) = subject.examine([ir.parse_function(text)])
        (failure,) = outcome.failures
        return failure

    return examine
