"""The API for declaring passes, and the passes that ship with irfuzz."""

from irfuzz.passes.contracts import (
    CFG_UNCHANGED,
    Contract,
    ContractError,
    accounted_for,
    created_instructions,
    ensures,
    leaves_none,
    preserves,
)
from irfuzz.passes.declaration import DebugInfoPolicy, FunctionPass, function_pass

BUILT_IN: dict[str, FunctionPass] = {}

__all__ = [
    "BUILT_IN",
    "CFG_UNCHANGED",
    "Contract",
    "ContractError",
    "DebugInfoPolicy",
    "FunctionPass",
    "accounted_for",
    "created_instructions",
    "ensures",
    "function_pass",
    "leaves_none",
    "preserves",
]
