"""Inlines calls of small functions that the module defines."""

from irfuzz import ir

PLAIN = (ir.Return, ir.Jump, ir.Branch, ir.Switch, ir.Unreachable)


def can_inline(call: ir.Call) -> bool:
    callee = call.called_function
    if callee is None or callee.is_declaration or callee is call.function or callee.is_interposable:
        return False
    if call.signature is not callee.signature or callee.signature.variadic or call.convention != callee.convention:
        return False
    if call.bundles or call.tail == "musttail" or call.has_attribute("noinline") or callee.instruction_count > 60:
        return False
    if ("null_pointer_is_valid" in callee.attributes) != ("null_pointer_is_valid" in call.function.attributes):
        return False
    for inst in callee.instructions():
        if not ir.can_duplicate(inst) and not isinstance(inst, ir.Alloca):
            return False
        if isinstance(inst, ir.Alloca) and (inst.operands or inst.block is not callee.entry):
            return False
        if isinstance(inst, ir.Call) and (inst.tail == "musttail" or inst.has_attribute("returns_twice")):
            return False
    return all(isinstance(block.terminator, PLAIN) for block in callee.blocks)


def pass_argument(call: ir.Call, param: ir.Argument) -> ir.Value:
    value, attributes = call.args[param.index], call.argument_attributes(param.index)
    if "byval" not in attributes:
        return value
    layout, type = call.function.module.layout, attributes["byval"]
    align = max(int(attributes.get("align", 1)), int(param.attributes.get("align", 1)), layout.alignment(type))
    copy = ir.Builder(call.function.entry.first).alloca(type, align)
    ir.Builder(call).intrinsic("memcpy", copy, value, ir.const_int(ir.I64, layout.alloc_size(type)), ir.FALSE)
    return copy


def unwind_to(call: ir.Call, site: ir.Invoke) -> None:
    """Turn an inlined call into an invoke with the landing pad of the call site."""
    block = call.block
    rest = block.split_before(call.next)
    invoke = ir.Invoke(call.callee, call.args, rest, site.unwind, signature=call.signature)
    invoke.convention, invoke.attributes = call.convention, dict(call.attributes)
    invoke.param_attributes = [dict(each) for each in call.param_attributes]
    invoke.return_attributes, invoke.location = dict(call.return_attributes), call.location
    block.replace_terminator(invoke)
    call.replace_with(invoke)
    for phi in site.unwind.phis:
        phi.add_incoming(phi.value_from(site.block), block)


def inline(call: ir.Call) -> None:
    fn, callee = call.function, call.called_function
    mapping = {param: pass_argument(call, param) for param in callee.args}
    has_copies = any("byval" in call.argument_attributes(param.index) for param in callee.args)
    ir.clone_blocks(callee.blocks, fn, mapping)
    body = [inst for original in callee.blocks for inst in mapping[original]]
    after = call.block.split_edge(call.normal) if isinstance(call, ir.Invoke) else call.block.split_before(call.next)
    block = call.block
    results = [(ir.poison(call.type), block)] if call.type is not ir.VOID else []
    for inst in body:
        inst.location = call.location
        for kind in ("alias.scope", "noalias"):
            inst.metadata.pop(kind, None)
        if isinstance(inst, ir.Alloca):
            inst.move_before(fn.entry.first)
        elif isinstance(inst, ir.Call):
            if inst.tail == "tail" and (call.tail != "tail" or has_copies):
                inst.tail = ""
            if isinstance(call, ir.Invoke) and inst.may_unwind:
                unwind_to(inst, call)
    for inst in [inst for inst in body if not ir.is_erased(inst) and isinstance(inst, ir.Return)]:
        results.append((inst.value, inst.block))
        inst.block.replace_terminator(ir.Jump(after))
    if call.type is not ir.VOID:
        call.replace_all_uses_with(ir.Builder(after.first).phi(call.type, results))
    if not isinstance(call, ir.Invoke):
        call.erase()
    block.replace_terminator(ir.Jump(mapping[callee.entry]))


def inliner(fn: ir.Function) -> None:
    for call in [inst for inst in fn.instructions() if isinstance(inst, ir.Call)]:
        if can_inline(call):
            inline(call)
    fn.erase_unreachable_blocks()
