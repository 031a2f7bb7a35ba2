"""Inlining the direct calls of small functions, one level deep."""

from irfuzz import ir

LARGEST = 60
BARRIERS = ("noinline", "strictfp", "null_pointer_is_valid", "returns_twice")


def inline(fn):
    for call in [inst for inst in fn.instructions() if inst.opcode == "call"]:
        if can_inline(call):
            inline_call(call)


def can_inline(call):
    callee = call.called_function
    if callee is None or callee.is_declaration or callee.is_interposable or callee is call.function:
        return False
    if callee.signature is not call.signature or callee.signature.variadic or call.bundles or call.tail == "musttail":
        return False
    has_personality = bool(callee.operands)
    return callee.instruction_count <= LARGEST and not has_personality and callee.attributes.keys().isdisjoint(BARRIERS)


def inline_call(call):
    callee, before = call.called_function, call.block
    mapping = {param: argument_for(param, call) for param in callee.args}
    after = before.split_before(call)
    body = ir.clone_blocks(callee.blocks, call.function, mapping)
    before.terminator.target = body[0]
    results = []
    for block in body:
        for inst in block:
            adapt(inst, call)
        if isinstance(ret := block.terminator, ir.Return):
            pass_on_attributes(call, ret)
            results.append((ret.value, block))
            ir.Builder(ret).jump(after)
            ret.erase()
    if call.type is ir.VOID:
        call.erase()
    elif results:
        call.replace_with(ir.Builder(after).phi(call.type, results))
    else:
        call.replace_with(ir.poison(call.type))


def argument_for(param, call):
    """A `byval` parameter is the callee's own copy, which is needless if nothing is written during the call."""
    value, type = call.args[param.index], param.attributes.get("byval")
    if type is None:
        return value
    layout = call.function.module.layout
    align = int(param.attributes.get("align", layout.alignment(type)))
    is_aligned = isinstance(value, ir.Alloca) and (value.align or 1) >= align
    if is_aligned and not call.may_write_memory and only_loaded(param):
        return value
    copy = ir.Builder(call.function.entry.first).alloca(type, align)
    memcpy = call.function.module.declare_intrinsic("memcpy", ir.I64)
    ir.Builder(call).call(memcpy, copy, value, ir.const_int(ir.I64, layout.alloc_size(type)), ir.FALSE)
    return copy


def only_loaded(pointer):
    return all(isinstance(user, ir.Load) for user in pointer.users)


def adapt(inst, call):
    for record in inst.debug_records:
        record.set_values(())
    inst.debug_records, inst.location = (), call.location
    for kind in ("alias.scope", "noalias"):  # scopes hold within one call of the callee
        inst.metadata.pop(kind, None)
    if isinstance(inst, ir.Call) and inst.tail != "notail":
        inst.tail = ""  # it may now be given the caller's stack


def pass_on_attributes(call, ret):
    """What the caller knows about the result holds for the call that makes it."""
    inner = ret.value
    if isinstance(inner, ir.Call) and inner.next is ret:
        for name in ("nonnull", "range", "noundef"):
            if name in call.return_attributes and "noundef" not in inner.return_attributes:
                inner.return_attributes.setdefault(name, call.return_attributes[name])
