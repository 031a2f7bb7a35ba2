"""The checks that each kind of pass gets, in their order. docs/running-passes.md explains each."""

from irfuzz.check.oracles import cross_check, hash_seeds, preservation, proofs, tool_reruns, twin
from irfuzz.check.outcome import Kind
from irfuzz.check.subject import Check

_REFINEMENT = Check(Kind.MISCOMPILE, proofs.check_refinement)

PYTHON = (
    Check(Kind.NONDETERMINISM, None, one_in=16),
    Check(Kind.DEBUG_INFO, None, one_in=8),
    _REFINEMENT,
    Check(Kind.NONDETERMINISM, hash_seeds.check, one_in=4096, shared_by=128),
    Check(Kind.CODEGEN, cross_check.unless_turned_off, one_in=32),
    Check(None, twin.compare, one_in=1024, shared_by=32),
)
TOOL = (
    _REFINEMENT,
    Check(Kind.NONDETERMINISM, tool_reruns.check_determinism, one_in=8192, shared_by=64),
    Check(Kind.DEBUG_INFO, tool_reruns.check_debug_info, one_in=8192, shared_by=64),
    Check(Kind.CODEGEN, cross_check.if_asked_or_failed, one_in=32),
)
PLUGIN = (*TOOL, Check(Kind.CONTRACT, preservation.check, one_in=1))
ALLOCATOR = (Check(Kind.CODEGEN, None, one_in=1),)
