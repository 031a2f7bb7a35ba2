"""ObjC ARC's contraction of an assignment to a strong variable into one runtime call.

    old = load p
    retain(new)         becomes, where the store was,       storeStrong(p, new)
    store new, p
    release(old)

The four may come in any order within a block, with other code between. `storeStrong` does them in the order above,
so each must be free to move to the store.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Flag, auto
from itertools import islice, takewhile
from typing import NamedTuple, TypeGuard

from irfuzz import ir
from irfuzz.analysis.alias import alignment, may_overwrite
from irfuzz.passes.contracts import CFG_UNCHANGED
from irfuzz.passes.declaration import function_pass

_WINDOW = 64  # how many instructions apart the parts of an assignment may be


class Defect(Flag):
    NONE = 0
    SINKS_RETAIN_PAST_RELEASE = auto()
    HOISTS_RELEASE_PAST_RETAIN = auto()
    LEAVES_CURSOR_ON_RETAIN = auto()


class Assignment(NamedTuple):
    load: ir.Load
    retain: ir.Call
    store: ir.Store
    release: ir.Call


@function_pass(
    name="arc-contract",
    strategies="arc-contract",
    llvm_twin="opt:objc-arc-contract",
    debug_info="strict",
    contracts=[CFG_UNCHANGED],
)
def arc_contract(function: ir.Function, defects: Defect = Defect.NONE) -> None:
    """Contract a load, retain, store and release into objc_storeStrong."""
    for block in ir.reverse_postorder(function):
        cursor = block.first
        while cursor is not None:
            inst, cursor = cursor, cursor.next
            if _is_call_of(inst, "release") and (found := _find_assignment(inst, defects)):
                doomed = [found.store] if Defect.LEAVES_CURSOR_ON_RETAIN in defects else [found.store, found.retain]
                while cursor is not None and cursor in doomed:
                    cursor = cursor.next
                _contract(found)


arc_contract_2014 = arc_contract.version(
    "2014",
    "Reorders retains and releases of one object, and leaves its cursor on an erased retain.",
    defects=~Defect.NONE,
)


def _find_assignment(release: ir.Call, defects: Defect) -> Assignment | None:
    load = _object_of(release.args[0])
    if not isinstance(load, ir.Load) or load.block is not release.block or not _is_plain(load):
        return None
    store = _find_store(load, release)
    if store is None or not _can_move_release(release, store, defects):
        return None
    retain = _find_retain(store, release, defects)
    return Assignment(load, retain, store, release) if retain else None


def _find_store(load: ir.Load, release: ir.Call) -> ir.Store | None:
    """The store that replaces the loaded value. The load moves down to it, so nothing may write there sooner."""
    for inst in _after(load):
        if inst is release or _is_call_of(inst, "retain") or not may_overwrite(inst, load):
            continue
        if isinstance(inst, ir.Store) and inst.pointer is load.pointer and inst.value.type is ir.PTR:
            return inst if _is_plain(inst) else None
        break
    return None


def _can_move_release(release: ir.Call, store: ir.Store, defects: Defect) -> bool:
    if store in _after(release):  # later is safe, as long as it still happens
        return all(_continues(inst) for inst in _between(release, store))
    if release not in _after(store):
        return False
    for inst in _between(store, release):  # sooner may free the object, so nothing between may need it
        if _is_call_of(inst, "retain") and Defect.HOISTS_RELEASE_PAST_RETAIN in defects:
            continue
        if inst.may_read_memory or inst.may_write_memory or not _continues(inst):
            return False
    return True


def _find_retain(store: ir.Store, release: ir.Call, defects: Defect) -> ir.Call | None:
    """The retain of the stored value. It moves down to the store, and the object must not be freed on the way."""
    new = _object_of(store.value)
    for inst in _before(store):
        if _is_call_of(inst, "retain"):
            if _object_of(inst.args[0]) is new:
                return inst
        elif _is_call_of(inst, "release"):
            # The assignment's own release is no danger: storeStrong does it after the retain.
            if inst is not release and Defect.SINKS_RETAIN_PAST_RELEASE not in defects:
                break
        elif not _continues(inst) or (isinstance(inst, ir.Call) and inst.may_write_memory):  # it may release
            break
    return None


def _contract(found: Assignment) -> None:
    signature = ir.function_type(ir.VOID, [ir.PTR, ir.PTR])
    callee = found.store.function.module.declare("llvm.objc.storeStrong", signature)
    found.retain.replace_with(found.retain.args[0])
    call = ir.Builder(found.store).call(callee, found.store.pointer, found.store.value)
    call.attributes["nounwind"] = ""
    found.store.erase()
    found.release.erase()
    if not found.load.is_used:
        found.load.erase()


def _is_call_of(value: ir.Value, entry_point: str) -> TypeGuard[ir.Call]:
    return isinstance(value, ir.Call) and value.opcode == "call" and value.callee.name == f"llvm.objc.{entry_point}"


def _object_of(value: ir.Value) -> ir.Value:
    """A retain returns its argument."""
    while _is_call_of(value, "retain"):
        value = value.args[0]
    return value


def _is_plain(access: ir.Load | ir.Store) -> bool:
    """Whether it is the kind of access that the runtime makes."""
    natural = access.function.module.layout.alignment(ir.PTR)
    return access.is_simple and access.pointer.type is ir.PTR and alignment(access) >= natural


def _continues(inst: ir.Instruction) -> bool:
    return inst.always_continues or _is_call_of(inst, "retain") or _is_call_of(inst, "release")


def _after(inst: ir.Instruction) -> Iterator[ir.Instruction]:
    return islice(_walk(inst, "next"), _WINDOW)


def _before(inst: ir.Instruction) -> Iterator[ir.Instruction]:
    return islice(_walk(inst, "previous"), _WINDOW)


def _between(first: ir.Instruction, last: ir.Instruction) -> Iterator[ir.Instruction]:
    return takewhile(lambda inst: inst is not last, _after(first))


def _walk(inst: ir.Instruction, link: str) -> Iterator[ir.Instruction]:
    while inst := getattr(inst, link):
        yield inst
