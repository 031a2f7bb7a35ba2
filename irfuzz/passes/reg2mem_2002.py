"""DemoteRegToStack as LLVM first had it, in December 2002. Each BUG below was in the original: do not copy this.

It gives one slot to a value and to the whole web of phis around it, and deletes those phis.
"""

from __future__ import annotations

from irfuzz import ir
from irfuzz.passes.declaration import function_pass
from irfuzz.passes.reg2mem import (
    after_definition,
    can_demote,
    escaping_values,
    instructions_using,
    load_before,
    new_slot,
    store_before,
)


@function_pass(name="reg2mem@2002", strategies="reg2mem")
def reg2mem_2002(function: ir.Function) -> None:
    """The first DemoteRegToStack, with five real bugs."""
    if can_demote(function):
        for inst in escaping_values(function):
            _demote_with_web(inst)


def _demote_with_web(inst: ir.Instruction) -> None:
    web = _find_web(inst)
    slot = new_slot(inst)  # BUG: values of the web whose lives overlap overwrite each other here
    _load_before_uses(inst, slot)
    _store_after(inst, slot)
    for phi in web:
        _load_before_uses(phi, slot)
        for value, block in phi.incoming:
            if value is inst or value in web:
                continue
            if isinstance(value, ir.Instruction):
                _store_after(value, slot)
            else:
                store_before(block.terminator, value, slot)
    for phi in web:
        phi.erase()  # BUG: other phis of the web may still use it


def _find_web(inst: ir.Instruction) -> list[ir.Phi]:
    """The phis that use `inst`, and so on through their users and their operands' users."""
    web: list[ir.Phi] = []
    pending: list[ir.Value] = [inst]

    def join(phi: ir.Phi) -> None:
        web.append(phi)
        pending.extend(value for value in phi.operands if isinstance(value, ir.Instruction) and value not in web)

    if isinstance(inst, ir.Phi):
        join(inst)
    while pending:
        for user in pending[-1].users:
            if isinstance(user, ir.Phi) and user not in web:
                pending.append(user)
                join(user)
        pending.pop()  # BUG: this drops what was just pushed, not what was just visited
    return web


def _load_before_uses(value: ir.Instruction, slot: ir.Alloca) -> None:
    for user in reversed(instructions_using(value)):
        if isinstance(user, ir.Phi):
            break  # BUG: it should skip the phi and go on
        user.replace_uses_of_with(value, load_before(user, slot))


def _store_after(value: ir.Instruction, slot: ir.Alloca) -> None:
    store_before(value.next or after_definition(value), value, slot)  # BUG: the next instruction may be a phi
