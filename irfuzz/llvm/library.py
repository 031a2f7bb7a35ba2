"""The LLVM inside llvmlite: its verifier and its passes. An assertion aborts the process, so call these isolated."""

from __future__ import annotations

from functools import cache
from typing import Any

LEVELS = ("O1", "O2", "O3")

# Each of llvmlite's transforms under the name that `opt` has for it. Left out: printers change nothing, and
# `internalize`, `lower-atomic`, `lower-invoke` and `refprune` are meant to change what a module does.
PASSES = {
    "adce": "aggressive_dce",
    "aggressive-instcombine": "aggressive_instcombine",
    "always-inline": "always_inliner",
    "argpromotion": "argument_promotion",
    "break-crit-edges": "break_critical_edges",
    "constmerge": "constant_merge",
    "dce": "dead_code_elimination",
    "deadargelim": "dead_arg_elimination",
    "dse": "dead_store_elimination",
    "function-attrs": "post_order_function_attributes",
    "globaldce": "global_dead_code_eliminate",
    "globalopt": "global_opt",
    "instcombine": "instruction_combine",
    "instnamer": "instruction_namer",
    "ipsccp": "ipsccp",
    "jump-threading": "jump_threading",
    "lcssa": "lcssa",
    "loop-deletion": "loop_deletion",
    "loop-extract": "loop_extract",
    "loop-reduce": "loop_strength_reduce",
    "loop-rotate": "loop_rotate",
    "loop-simplify": "loop_simplify",
    "loop-unroll": "loop_unroll",
    "loop-unroll-and-jam": "loop_unroll_and_jam",
    "lower-switch": "lower_switch",
    "memcpyopt": "mem_copy_opt",
    "mergefunc": "merge_functions",
    "mergereturn": "unify_function_exit_nodes",
    "newgvn": "new_gvn",
    "partial-inliner": "partial_inliner",
    "reassociate": "reassociate",
    "reg2mem": "register_to_memory",
    "rpo-function-attrs": "rpo_function_attrs",
    "sccp": "sccp",
    "simplifycfg": "simplify_cfg",
    "sink": "sinking",
    "sroa": "sroa",
    "strip": "strip_symbols",
    "strip-dead-debug-info": "strip_dead_debug_info",
    "strip-dead-prototypes": "strip_dead_prototype",
    "strip-debug-declare": "strip_debug_declare",
    "strip-nondebug": "strip_non_debug_symbols",
    "tailcallelim": "tail_call_elimination",
}

# Where llvmlite builds a pass otherwise than `opt` does from its bare name.
OPT_SPELLING = {"sroa": "sroa<preserve-cfg>"}


class Rejected(Exception):
    """LLVM's parser or verifier refused a module."""


@cache
def binding() -> Any:
    """`llvmlite.binding`, set up for this machine. Call it before forking, so that children need not load it."""
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    binding.initialize_native_asmparser()
    return binding


def _target_machine() -> Any:
    """The baseline CPU of this architecture, so that a finding replays on another machine."""
    return binding().Target.from_default_triple().create_target_machine(opt=2)


def host_triple() -> str:
    return str(binding().get_default_triple())


def read(text: str) -> Any:
    """Parse and verify in a context of its own, which is freed with the module."""
    llvm = binding()
    try:
        module = llvm.parse_assembly(text, llvm.create_context())
    except RuntimeError as error:
        raise Rejected(str(error).removeprefix("LLVM IR parsing error").strip()) from None
    if complaint := complaint_about(module):
        raise Rejected(complaint)
    return module


def complaint_about(module: Any) -> str:
    try:
        module.verify()
    except RuntimeError as error:
        return str(error).strip()
    return ""


def verify_with_llvm(text: str) -> str:
    """What LLVM's parser or verifier has against a module, or "" if it is valid."""
    try:
        read(text).close()
    except Rejected as error:
        return str(error)
    return ""


def run_pass(module: Any, name: str) -> None:
    """Run one of `PASSES` or `LEVELS` on a module from `read`."""
    llvm = binding()
    tuning = llvm.create_pipeline_tuning_options(int(name[1]) if name in LEVELS else 2)
    tuning.loop_vectorization = tuning.slp_vectorization = name != "O1"  # as `opt` does
    builder = llvm.create_pass_builder(_target_machine(), tuning)
    if name in LEVELS:
        manager = builder.getModulePassManager()
    else:
        manager = llvm.create_new_module_pass_manager()
        getattr(manager, f"add_{PASSES[name]}_pass")()
    triple, module.triple = module.triple, host_triple()  # or the target machine and the module would disagree
    manager.run(module, builder)
    module.triple = triple


def versions() -> dict[str, str]:
    from llvmlite import __version__

    return {"llvmlite": __version__, "LLVM": ".".join(map(str, binding().llvm_version_info))}
