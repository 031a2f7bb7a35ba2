"""What a look at the two functions tells about proving them: whether it can be done, and what can be left out."""

from __future__ import annotations

from collections.abc import Iterator

from irfuzz import ir
from irfuzz.check.cases import anonymous_text
from irfuzz.interpret import Inputs
from irfuzz.interpret.inputs.survey import holds_pointer
from irfuzz.ir.dominance import back_edges

# Claims about all callers, which no run of the function itself can break.
_UNCHECKED_CLAIMS = ("speculatable", "nocreateundeforpoison")


def _bodies(root: ir.Function) -> Iterator[ir.Function]:
    return (each for each in ir.reachable_symbols([root]) if isinstance(each, ir.Function) and not each.is_declaration)


def _is_fixed(symbol: ir.GlobalValue) -> bool:
    if isinstance(symbol, ir.GlobalVariable):
        return symbol.is_constant
    return isinstance(symbol, ir.Function) and not (symbol.is_declaration or symbol.is_interposable)


def _keeps_to_itself(function: ir.Function) -> bool:
    if any(map(holds_pointer, (function.return_type, *function.signature.params))):
        return False
    for inst in function.instructions():
        if isinstance(inst, ir.MemoryAccess) and not inst.is_simple:
            return False
        if isinstance(inst, ir.Call) and inst.called_function is None:
            return False
    return True


def is_closed(source: ir.Function, target: ir.Function, inputs: Inputs) -> bool:
    """Whether their arguments are all that both depend on, and their result all that they show."""
    symbols = [symbol for named in inputs.survey.symbols.values() for symbol in named]
    return (
        not inputs.objects
        and not inputs.survey.is_cut_short
        and all(map(_is_fixed, symbols))
        and all(name in source.attributes or name not in target.attributes for name in _UNCHECKED_CLAIMS)
        and all(map(_keeps_to_itself, [source, target, *(each for each in symbols if isinstance(each, ir.Function))]))
    )


def is_identical(source: ir.Function, target: ir.Function) -> bool:
    """But for names, with all that they call."""
    if [inst.opcode for inst in source.instructions()] != [inst.opcode for inst in target.instructions()]:
        return False
    copies = ir.extract(source), ir.extract(target)
    for copy in copies:
        copy.rename("irfuzz.same")
        copy.module.directives = [line for line in copy.module.directives if not line.startswith("source_filename")]
    return anonymous_text(copies[0].module) == anonymous_text(copies[1].module)


def leaves_choices(function: ir.Function) -> bool:
    """Whether it, or what it calls, has a freeze or names undef."""
    return any(
        inst.opcode == "freeze" or any(map(_has_undef, inst.operands))
        for body in _bodies(function)
        for inst in body.instructions()
    )


def _has_undef(value: ir.Value) -> bool:
    members = value.operands if isinstance(value, ir.ConstantAggregate) else ()
    return isinstance(value, ir.Undef) or any(map(_has_undef, members))


def may_be_undef(arg: ir.Argument) -> bool:
    return "noundef" not in arg.attributes and not holds_pointer(arg.type)


def undef_may_matter(source: ir.Function, target: ir.Function) -> bool:
    """False if the target looks at each argument once: what an undef one is then, the source can take it for."""
    args = [theirs for mine, theirs in zip(source.args, target.args, strict=True) if may_be_undef(mine)]
    if any("noundef" in arg.attributes for arg in args):
        return True
    loops = back_edges(ir.reverse_postorder(target))
    # A caller may look at the result twice, which matters if the source's holds still.
    is_steady = "noundef" in target.return_attributes or any(
        inst.opcode in ("freeze", "load") or isinstance(inst.type.scalar, ir.FloatType) or _is_opaque_call(inst)
        for inst in source.instructions()
    )
    for arg in args:
        value: ir.Value = arg
        while users := [user for user in value.users if isinstance(user, ir.Instruction)]:
            user = users[0]
            if loops or len(set(users)) > 1 or user.operands.count(value) > 1:
                return True
            if user.opcode == "freeze" or (user.opcode == "ret" and not is_steady):
                break
            if user.is_terminator or user.effects & ~ir.Effect.TRAPS or _is_opaque_call(user) or _has_noundef(user):
                return True
            value = user
    return False


def _is_opaque_call(inst: ir.Instruction) -> bool:
    return isinstance(inst, ir.Call) and not inst.intrinsic


def _has_noundef(inst: ir.Instruction) -> bool:
    return isinstance(inst, ir.Call) and any("noundef" in a for a in (inst.return_attributes, *inst.param_attributes))
