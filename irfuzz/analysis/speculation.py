"""Running an instruction where the program would not have."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.analysis.alias import alignment, fixed_size
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.analysis.dereferenceable import dereferenceable_base
from irfuzz.analysis.known_bits import known_bits
from irfuzz.analysis.promises import drop_ub_promises
from irfuzz.ir.attributes import call_effects

_DIVISIONS = ("udiv", "urem", "sdiv", "srem")
_SANITIZERS = ("sanitize_address", "sanitize_hwaddress", "sanitize_thread")
_NEED_A_GOOD_VALUE = ("noundef", "dereferenceable", "dereferenceable_or_null", "byval", "sret")


def is_safe_to_speculate(inst: ir.Instruction) -> bool:
    """Whether it has no effect and no undefined behaviour wherever its operands exist, after `drop_ub_promises`.

    Whether memory holds the same there is another question, for `may_overwrite`.
    """
    if inst.is_terminator or isinstance(inst, ir.Phi | ir.Alloca | ir.LandingPad) or any(map(_traps, inst.operands)):
        return False
    if isinstance(inst, ir.BinaryOp) and inst.opcode in _DIVISIONS:
        return _can_divide(inst)
    if isinstance(inst, ir.Load):
        return _can_load(inst)
    return _can_call(inst) if isinstance(inst, ir.Call) else not inst.effects


def speculate(inst: ir.Instruction, before: ir.Instruction) -> None:
    """Move an instruction that is safe to speculate, and drop the promises and the line that held only where it was.

    Its users may have been safe by those promises, so ask about each instruction just before moving it.
    """
    drop_ub_promises(inst)
    inst.move_before(before)
    inst.location = ir.without_line(inst.location)


def _traps(operand: ir.Value) -> bool:
    """Before LLVM 15, a constant could divide."""
    if isinstance(operand, ir.ConstantExpr) and operand.opcode in _DIVISIONS:
        return True
    return isinstance(operand, ir.ConstantExpr | ir.ConstantAggregate) and any(map(_traps, operand.operands))


def _can_divide(inst: ir.BinaryOp) -> bool:
    if not is_well_defined(inst.rhs):
        return False
    lanes = inst.rhs.operands if isinstance(inst.rhs, ir.ConstantAggregate) else [inst.rhs]
    divisors = [known_bits(lane) for lane in lanes]
    if any(divisor.allows(0) for divisor in divisors):
        return False
    if inst.opcode in ("udiv", "urem") or not any(divisor.allows(divisor.mask) for divisor in divisors):
        return True
    dividend = known_bits(inst.lhs)
    return is_well_defined(inst.lhs) and not dividend.allows(1 << dividend.width - 1)


def _can_load(load: ir.Load) -> bool:
    function = load.function
    size = fixed_size(load.type, function.module.layout)
    if size is None or not load.is_unordered or not function.attributes.keys().isdisjoint(_SANITIZERS):
        return False
    base = dereferenceable_base(load.pointer, size, alignment(load), function)
    return base is not None and _may_read(function, base)


def _may_read(function: ir.Function, base: ir.Value) -> bool:
    """Whether one more read of an object breaks none of the function's own promises."""
    if isinstance(base, ir.Alloca) or (isinstance(base, ir.GlobalVariable) and base.is_constant):
        return True
    if any("noalias" in arg.attributes for arg in function.args):  # another pointer may write there
        return False
    # A pointer that was loaded or returned may be based on any argument.
    args = [base] if isinstance(base, ir.Argument) else [] if isinstance(base, ir.GlobalVariable) else function.args
    if any("readnone" in arg.attributes or "writeonly" in arg.attributes for arg in args):
        return False
    allowed = ir.memory_effects(function.attributes)
    if args and ir.Effect.READS not in allowed.arguments:
        return False
    return isinstance(base, ir.Argument) or ir.Effect.READS in allowed.other


def _can_call(call: ir.Call) -> bool:
    """Only the callee's attributes count: those of the call hold where it stands."""
    callee = call.called_function
    if callee is None or call.bundles or call.tail == "musttail":
        return False
    if callee.signature is not call.signature or callee.convention != call.convention:
        return False
    if call.has_attribute("convergent") or call.has_attribute("strictfp"):
        return False
    declared = [callee.return_attributes, *(param.attributes for param in callee.args)]
    if any(name in attributes for attributes in declared for name in _NEED_A_GOOD_VALUE):
        return False
    if any("byval" in attributes or "sret" in attributes for attributes in call.param_attributes):
        return False
    return not (callee.intrinsic.effects if callee.intrinsic else call_effects(callee.attributes))
