"""The API for declaring passes, and the passes that ship with irfuzz."""

from irfuzz.passes import arc_contract, dce, indvars, licm, lower_atomics, mem2reg, reg2mem, reg2mem_2002, store_merge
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

BUILT_IN: dict[str, FunctionPass] = {
    built_in.name: built_in
    for built_in in (
        dce.dce,
        mem2reg.mem2reg,
        reg2mem.reg2mem,
        reg2mem_2002.reg2mem_2002,
        store_merge.store_merge,
        store_merge.store_merge_2015,
        lower_atomics.lower_atomics,
        lower_atomics.lower_atomics_emscripten,
        arc_contract.arc_contract,
        arc_contract.arc_contract_2014,
        indvars.indvars,
        indvars.indvars_2009,
        licm.licm,
    )
}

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
