"""Handing allocated machine code to LLVM's assembler, as `module asm`."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.ir.spelling import quote
from irfuzz.x86.emit import Assembly


def assembled(function: ir.Function, assembly: Assembly) -> ir.Function:
    """A copy of `function`, in a module of its own, that only calls the assembly.

    The assembly finds every other symbol through a table in the IR, so whoever runs the module may rename and
    replace symbols as in any other.
    """
    twin = ir.extract(function)
    module = twin.module
    twin.erase_body()
    module.directives.append(f"module asm {quote(assembly.text)}")
    entry = twin.add_block("entry")
    if assembly.symbols:
        addresses = [module.symbols[name] for name in assembly.symbols]
        table = ir.const_aggregate(ir.array_type(ir.PTR, len(addresses)), addresses)
        variable = module.add(ir.GlobalVariable(assembly.table, table.type, table, is_constant=True))
        entry.append(ir.Cast("ptrtoint", variable, ir.I64))  # a use that the IR can see, so that the table stays
    call = entry.append(ir.Call(module.declare(assembly.name, twin.signature), twin.args))
    entry.append(ir.Return(None if call.type is ir.VOID else call))
    return twin
