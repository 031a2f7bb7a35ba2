"""Adding, changing and dropping one promise: an attribute, a kind of metadata, an alignment or a way to access memory.

A promise need not be true. On the inputs that break it the source is poison or undefined, and the checks know that.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

from irfuzz import ir
from irfuzz.generate.attributes import FLOAT_CLASSES, any_range
from irfuzz.generate.expressions.accesses import (
    LOAD_ORDERINGS,
    POISON_METADATA_SINCE,
    STORE_ORDERINGS,
    alias_tags,
    can_be_atomic,
)
from irfuzz.generate.generator import Generator, Place
from irfuzz.generate.sorts import is_number, sort_of
from irfuzz.ir.attributes import ABI_ATTRIBUTES, ATTRIBUTES

Change = Callable[[], object]
Changes = dict[str, Change]  # by the word that a pass would know the promise by

_ONCE_IN_A_FUNCTION = frozenset({"sret", "returned", "nest", "swiftself", "swiftasync"})
_RIVALS = (ABI_ATTRIBUTES, frozenset({"readnone", "readonly", "writeonly", "writable", "initializes"}))
_EXTENT = ("align", "dereferenceable", "dereferenceable_or_null")
_USE = ("noalias", "captures", "nofree", "readonly", "writeonly", "readnone")
_OWNERSHIP = ("writable", "initializes", "dead_on_unwind", "dead_on_return")
_CONDUCT = ("nounwind", "willreturn", "nofree", "nosync", "memory")
_OF_DEFINITIONS = (*_CONDUCT, "norecurse", "mustprogress", "null_pointer_is_valid", "noinline", "alwaysinline")
_SIZES = (1, 2, 4, 4, 8, 8, 3, 6, 12, 16, 32)
_ARGUMENTS = {
    "align": ("1", "2", "4", "4", "8", "8", "16"),
    "dereferenceable": tuple(map(str, _SIZES)),
    "dereferenceable_or_null": tuple(map(str, _SIZES)),
    "captures": ("none", "none", "address", "ret: address, provenance"),
    "initializes": ("(0, 1)", "(0, 4)", "(0, 8)", "(4, 8)"),
    "nofpclass": FLOAT_CLASSES,
    "memory": ("none", "read", "write", "argmem: read", "argmem: readwrite", "read, argmem: readwrite"),
}


def _pick(g: Generator, changes: Changes, present: Sequence[str], word: str = "") -> bool:
    """The change for `word`, or any: what is there, and what the pass asks about, then get a share of their own."""
    if word:
        changes = {name: change for name, change in changes.items() if name == word}
    how = g.byte()
    preferred = present if how < 64 else g.strategy.favoured if how < 160 else ()
    if names := [name for name in changes if name in preferred] or list(changes):
        changes[g.pick(names)]()
    return bool(names)


def _argument(g: Generator, name: str, type: ir.Type) -> str | ir.Type:
    if name == "range":
        assert isinstance(type.scalar, ir.IntType)
        low, high = any_range(g, type.scalar)
        return f"{type.scalar} {low.signed}, {high.signed}"
    if name in ("byval", "sret", "byref"):
        return g.pick((ir.array_type(ir.I8, 32), ir.array_type(ir.I8, 8), ir.I64, ir.struct_type([ir.I32] * 4)))
    return g.pick(_ARGUMENTS.get(name, ("",)))


def _toggle(g: Generator, attributes: ir.Attributes, name: str, type: ir.Type) -> None:
    if attributes.pop(name, None) is not None and (name not in (*_ARGUMENTS, "range") or g.chance(0.5)):
        return
    for rivals in (*_RIVALS, {"noinline", "alwaysinline"}):
        for rival in rivals if name in rivals else ():
            attributes.pop(rival, None)
    attributes[name] = _argument(g, name, type)
    if name == "byval" or (name == "dereferenceable" and g.chance(0.6)):  # else few accesses can rely on it
        attributes.setdefault("align", g.pick(("8", "8", "4")))


def _toggles(g: Generator, attributes: ir.Attributes, names: Sequence[str], type: ir.Type = ir.VOID) -> Changes:
    known = [name for name in names if ATTRIBUTES[name] <= g.strategy.release]
    return {name: partial(_toggle, g, attributes, name, type) for name in known}


def _of_values(type: ir.Type) -> tuple[str, ...]:
    if type is ir.PTR:
        return ("noundef", "nonnull", *_EXTENT)
    if not is_number(type):
        return ()
    return {"int": ("noundef", "range"), "float": ("noundef", "nofpclass")}.get(sort_of(type), ("noundef",))


def _uses(function: ir.Function, is_callee: bool = True) -> tuple[str, ...]:
    """Inlining moves these onto the callee's own calls, and for an outside call the checks cannot justify that."""
    callees = [inst.called_function for inst in function.instructions() if isinstance(inst, ir.Call)]
    return ("noalias",) if is_callee and any(not each or not each.intrinsic for each in callees) else _USE


def change_parameter(g: Generator, arg: ir.Argument, word: str = "") -> bool:
    function, type = arg.parent, arg.type
    names, is_callee = list(_of_values(type)), function.is_used or "is callee" in g.memo
    if type is ir.PTR:
        names += (*_uses(function, is_callee), *_OWNERSHIP, "byval")
        names += ["sret"] * (not function.is_used or (function.return_type is ir.VOID and arg.index < 2))
    names += ["returned"] * (type is function.return_type and (is_callee or g.chance(0.2)))
    if is_callee:
        names += ("zeroext", "signext", "inreg") if isinstance(type, ir.IntType) else ()
        names += ("byref", "nest", "swiftself", "swiftasync") if type is ir.PTR else ()
    taken = {name for other in function.args if other is not arg for name in other.attributes} & _ONCE_IN_A_FUNCTION
    if ir.Effect.WRITES not in ir.memory_effects(function.attributes).arguments:
        taken.add("writable")
    changes = _toggles(g, arg.attributes, [name for name in names if name not in taken], type)
    is_changed = _pick(g, changes, list(arg.attributes), word)
    if "returned" in arg.attributes:  # by chance it would hardly ever hold
        for block in function.blocks:
            if isinstance(block.last, ir.Return):
                block.last.set_operand(0, arg)
    if "sret" in arg.attributes and not function.is_used:
        _return_through(arg)
    for user in function.users:
        if isinstance(user, ir.Call) and user.callee is function:
            agree_with_callee(user)
    return is_changed


def _return_through(arg: ir.Argument) -> None:
    """An `sret` argument comes first, and its function returns nothing else."""
    function = arg.parent
    function.args = [arg, *(other for other in function.args if other is not arg)]
    for index, each in enumerate(function.args):
        each.index = index
        each.attributes.pop("returned", None)
    for block in function.blocks:
        if isinstance(block.last, ir.Return):
            block.last.set_operands(())
    function.return_attributes = {}
    function.signature = ir.function_type(ir.VOID, [each.type for each in function.args], function.signature.variadic)


def agree_with_callee(call: ir.Call) -> None:
    assert call.called_function
    for param, given in zip(call.called_function.args, call.param_attributes, strict=False):
        for name in ABI_ATTRIBUTES:
            given.pop(name, None)
        given.update((name, argument) for name, argument in param.attributes.items() if name in ABI_ATTRIBUTES)
        if "byval" in given:
            given.pop("align", None)
            given.update((name, argument) for name, argument in param.attributes.items() if name == "align")


def change_result(g: Generator, owner: ir.Function | ir.Call, word: str = "") -> bool:
    attributes, type = owner.return_attributes, owner.type if isinstance(owner, ir.Call) else owner.return_type
    return _pick(g, _toggles(g, attributes, _of_values(type), type), list(attributes), word)


def change_conduct(g: Generator, function: ir.Function, word: str = "") -> bool:
    is_writable = any("writable" in arg.attributes for arg in function.args)
    names = [name for name in _OF_DEFINITIONS if name != "memory" or not is_writable]
    changes = {} if "optnone" in function.attributes else _toggles(g, function.attributes, names)
    return _pick(g, changes, list(function.attributes), word)


@cache
def alias_scopes() -> tuple[ir.MDNode, ...]:
    """Two lists of one scope each, in one domain."""
    domain = ir.MDNode([ir.MDString("domain")])
    return tuple(ir.MDNode([ir.MDNode([ir.MDString(name), domain])]) for name in ("first", "second"))


def _node(g: Generator, kind: str, type: ir.Type) -> ir.MDNode:
    if kind == "range":
        assert isinstance(type.scalar, ir.IntType)
        return ir.MDNode(any_range(g, type.scalar))
    if kind in _EXTENT:
        return ir.MDNode([ir.const_int(ir.I64, int(g.pick(_ARGUMENTS[kind])))])
    if kind in ("alias.scope", "noalias"):
        return alias_scopes()[g.chance(0.2)]
    return g.pick(alias_tags()) if kind == "tbaa" else ir.MDNode()


def _toggle_metadata(g: Generator, inst: ir.Instruction, kind: str) -> None:
    old = inst.metadata.pop(kind, None)
    if old is None or (old.operands and g.chance(0.5)):
        inst.metadata[kind] = _node(g, kind, inst.type)
    if g.strategy.release < POISON_METADATA_SINCE and inst.metadata.keys() & {"range", "nonnull", "align"}:
        inst.metadata["noundef"] = ir.MDNode()


def separate(g: Generator, access: ir.Load | ir.Store) -> None:
    """Put an access in a scope, and say of one through another pointer that it is apart from that."""
    others = [each for each in access.function.instructions() if isinstance(each, ir.Load | ir.Store)]
    others = [each for each in others if each.pointer is not access.pointer]
    if access.metadata.pop("alias.scope", None) is None and others:
        access.metadata["alias.scope"] = g.pick(others).metadata["noalias"] = _node(g, "alias.scope", ir.VOID)


def _access_changes(g: Generator, access: ir.Load | ir.Store) -> Changes:
    type = access.type if isinstance(access, ir.Load) else access.value.type
    kinds = ["tbaa", "noalias"]
    if isinstance(access, ir.Load):
        kinds += ["invariant.load", *(name for name in _of_values(type) if name != "nofpclass")]
        kinds = [kind for kind in kinds if kind != "range" or type is type.scalar]
    changes: Changes = {kind: partial(_toggle_metadata, g, access, kind) for kind in kinds}
    changes["alias.scope"] = partial(separate, g, access)
    changes["volatile"] = lambda: setattr(access, "volatile", not access.volatile)
    if access.ordering:
        return changes if access.sync_scope else changes | {"ordering": lambda: setattr(access, "ordering", None)}
    changes["alignment"] = lambda: setattr(access, "align", int(g.pick(_ARGUMENTS["align"])))
    if (is_number(type) or type is ir.PTR) and can_be_atomic(g, Place(access.pointer, type, access.align or 0)):
        orderings = LOAD_ORDERINGS if isinstance(access, ir.Load) else STORE_ORDERINGS
        changes["ordering"] = lambda: setattr(access, "ordering", g.pick(orderings))
    return changes


def _is_open_to_promises(call: ir.Call) -> bool:
    callee = call.called_function
    if callee is None or call.tail == "musttail" or (callee.name.startswith("llvm.") and not callee.intrinsic):
        return False
    return not callee.is_lifetime_marker and callee.name != "llvm.assume"


def _change_call_argument(g: Generator, call: ir.Call, index: int, word: str = "") -> bool:
    assert call.called_function
    attributes, type = call.param_attributes[index], call.args[index].type
    names = _of_values(type) + (_uses(call.called_function) if type is ir.PTR and not call.intrinsic else ())
    is_free = ABI_ATTRIBUTES.isdisjoint(attributes)
    return is_free and _pick(g, _toggles(g, attributes, names, type), list(attributes), word)


def _call_conduct(g: Generator, call: ir.Call) -> Changes:
    return {} if call.intrinsic else _toggles(g, call.attributes, _CONDUCT)


def _open_arguments(call: ir.Call) -> list[int]:
    return [index for index, arg in enumerate(call.args) if arg.type is ir.PTR or not isinstance(arg, ir.Constant)]


def _change_call(g: Generator, call: ir.Call) -> bool:
    how = g.byte()
    if not _is_open_to_promises(call):
        return False
    if how < 48 and call.intrinsic and call.intrinsic.name in ("memset", "memcpy", "memmove"):
        call.set_operand(3, ir.FALSE if call.args[3] is ir.TRUE else ir.TRUE)  # volatile
        return True
    if how < 100 and call.type is not ir.VOID:
        return change_result(g, call)
    if (places := _open_arguments(call)) and how < (240 if call.intrinsic else 170):
        return _change_call_argument(g, call, g.pick(places))
    changes = _call_conduct(g, call)
    if call.opcode == "call" and (not changes or g.chance(0.5)):
        call.tail = "" if call.tail else g.pick(("tail", "tail", "tail", "notail"))
        return True
    return _pick(g, changes, list(call.attributes))


def grant(g: Generator, owner: ir.Value, field: str | int, word: str) -> bool:
    """Add a promise that a field lacks, or the attributes of a call's nth argument, if it may stand there."""
    match owner, field:
        case ir.Argument() as arg, _:
            return change_parameter(g, arg, word)
        case ir.Function() as function, "attributes":
            return change_conduct(g, function, word)
        case ir.Function() as function, _:
            return change_result(g, function, word)
        case ir.Load() | ir.Store() as access, _:
            return _pick(g, _access_changes(g, access), (), word)
        case ir.Call() as call, int(index) if _is_open_to_promises(call):
            return index in _open_arguments(call) and _change_call_argument(g, call, index, word)
        case ir.Call() as call, "attributes" if _is_open_to_promises(call):
            return _pick(g, _call_conduct(g, call), (), word)
        case ir.Call() as call, "return_attributes" if _is_open_to_promises(call):
            return change_result(g, call, word)
    return False


def takes_promises(inst: ir.Instruction) -> bool:
    return isinstance(inst, ir.Load | ir.Store | ir.Call | ir.Alloca)


def change_instruction(g: Generator, inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Load | ir.Store):
        changes = _access_changes(g, inst)
        if "alignment" in changes and g.chance(0.2):
            changes = {"alignment": changes["alignment"]}
        return _pick(g, changes, list(inst.metadata))
    if isinstance(inst, ir.Alloca):
        inst.align = int(g.pick(_ARGUMENTS["align"]))
        return True
    return isinstance(inst, ir.Call) and _change_call(g, inst)


def change_header(g: Generator, function: ir.Function) -> bool:
    how = g.byte()
    pointers = [arg for arg in function.args if arg.type is ir.PTR]
    if how < 200 and function.args:
        return change_parameter(g, g.pick(pointers if pointers and how < 120 else function.args))
    return change_result(g, function) if how < 228 else change_conduct(g, function)


def scatter_promises(g: Generator) -> None:
    """Over a finished function, at its strategy's rate."""
    rate = g.strategy.promises
    if not rate or g.is_exhausted:
        return
    g.next_record()
    suitable = list(filter(takes_promises, g.function.instructions()))
    for _ in range(g.below(1 + round(2 * rate * (len(suitable) + len(g.function.args))))):
        g.next_record()
        if suitable and g.chance(0.65):
            change_instruction(g, g.pick(suitable))
        else:
            change_header(g, g.function)
