"""Steps that remove what hangs on instructions, symbols and the module."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice

from irfuzz import ir
from irfuzz.ir.attributes import ABI_ATTRIBUTES
from irfuzz.reduce.draft import Draft, Edit, Original
from irfuzz.reduce.order import attribute_sets

_DEBUG_KINDS = ("dbg", "DIAssignID")


def drop_debug_info(original: Original) -> Iterator[Edit]:
    """All at once, since LLVM rejects a function that has only part of it."""

    def edit(draft: Draft) -> None:
        draft.module.named_metadata.pop("llvm.dbg.cu", None)
        for symbol in draft.module.symbols.values():
            symbol.metadata = [(kind, node) for kind, node in symbol.metadata if kind not in _DEBUG_KINDS]
        for function in draft.module.definitions:
            for inst in function.instructions():
                if isinstance(inst, ir.Call) and inst.callee.name.startswith("llvm.dbg."):
                    inst.erase()
                    continue
                inst.debug_records = ()
                inst.metadata = {k: node for k, node in inst.metadata.items() if k not in (*_DEBUG_KINDS, "llvm.loop")}

    if _has_debug_info(original):
        yield edit


def _has_debug_info(original: Original) -> bool:
    return "llvm.dbg.cu" in original.function.module.named_metadata or any(i.location for i in original.instructions)


def drop_module_details(original: Original) -> Iterator[Edit]:
    def drop_headers(draft: Draft) -> None:
        draft.module.directives = []
        for symbol in draft.module.symbols.values():
            symbol.trailers = ()  # these may name a comdat among the directives
            symbol.qualifiers = tuple(word for word in symbol.qualifiers if word.startswith(("addrspace", "thread")))

    def drop_target(draft: Draft) -> None:
        draft.module.triple, draft.module.layout = "", ir.data_layout("")

    def drop_named_metadata(draft: Draft) -> None:
        draft.module.named_metadata = {}

    def drop_types(names: list[str], draft: Draft) -> None:
        for name in names:
            draft.module.struct_types.pop(name, None)

    def drop_operands(symbol: ir.GlobalValue, draft: Draft) -> None:
        twin = draft[symbol]
        twin.drop_operands()
        if isinstance(twin, ir.GlobalVariable):
            twin.linkage, twin.trailers = "", ()

    def clear_initializer(variable: ir.GlobalVariable, draft: Draft) -> None:
        draft[variable].initializer = ir.zero(variable.value_type)

    module = original.function.module
    yield from (drop_headers, drop_target)
    if not _has_debug_info(original):
        yield drop_named_metadata
    if module.struct_types:
        text = str(module)
        yield partial(drop_types, [name for name, type in module.struct_types.items() if text.count(type.text) == 1])
    for symbol in module.symbols.values():
        if symbol.operands and not isinstance(symbol, ir.GlobalAlias):
            yield partial(drop_operands, symbol)
            if isinstance(symbol, ir.GlobalVariable):
                yield partial(clear_initializer, symbol)


def drop_flags(original: Original) -> Iterator[Edit]:
    def drop(inst: ir.Instruction, flags: frozenset[str], draft: Draft) -> None:
        draft[inst].flags -= flags

    def reset(inst: ir.Instruction, field: str, plain: object, draft: Draft) -> None:
        setattr(draft[inst], field, plain)

    for inst in original.instructions:
        if len(inst.flags) > 2:
            yield partial(drop, inst, inst.flags)
        yield from (partial(drop, inst, frozenset([flag])) for flag in sorted(inst.flags))
        if isinstance(inst, ir.MemoryAccess) and inst.volatile:
            yield partial(reset, inst, "volatile", False)
        if isinstance(inst, ir.Load | ir.Store) and inst.ordering and not inst.sync_scope:
            yield partial(reset, inst, "ordering", None)
        if isinstance(inst, ir.Call) and inst.tail:
            yield partial(reset, inst, "tail", "")


def drop_attributes(original: Original) -> Iterator[Edit]:
    def edit(owner: ir.Function | ir.Call, place: int, name: str, draft: Draft) -> None:
        own = next(islice(attribute_sets(draft[owner]), place, None), {})  # another edit may have taken arguments away
        is_shared = name in ABI_ATTRIBUTES or (name == "align" and "byval" in own)
        for party in _parties(draft[owner]) if is_shared else [draft[owner]]:
            for attributes in list(attribute_sets(party))[place : place + 1]:
                for dropped in (name, *_NEEDED_BY.get(name, ())):
                    attributes.pop(dropped, None)

    functions = [function for function in original.function.module.functions if not function.intrinsic]
    owners: list[ir.Function | ir.Call] = [*functions, *(i for i in original.instructions if isinstance(i, ir.Call))]
    for owner in owners:
        for place, attributes in enumerate(attribute_sets(owner)):
            yield from (partial(edit, owner, place, name) for name in attributes if name not in _REQUIRED)


def _parties(owner: ir.Function | ir.Call) -> list[ir.Function | ir.Call]:
    """A function and all its calls, which must agree on how arguments are passed."""
    callee = owner.called_function if isinstance(owner, ir.Call) else owner
    if callee is None:
        return [owner]
    return [callee, *(user for user in callee.users if isinstance(user, ir.Call) and user.callee is callee)]


_REQUIRED = ("immarg", "elementtype")
_NEEDED_BY = {"noinline": ("optnone",), '"alloc-family"': ("allockind",), "allockind": ("allocptr", "allocalign")}


def drop_metadata(original: Original) -> Iterator[Edit]:
    def drop(inst: ir.Instruction, kind: str, draft: Draft) -> None:
        draft[inst].metadata.pop(kind, None)

    def drop_records(inst: ir.Instruction, draft: Draft) -> None:
        draft[inst].debug_records = ()

    for inst in original.instructions:
        yield from (partial(drop, inst, kind) for kind in inst.metadata if kind not in _DEBUG_KINDS)
        if inst.debug_records:
            yield partial(drop_records, inst)
