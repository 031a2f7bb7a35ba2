"""Calls before the one being checked, or back from its callees, that give internal globals other contents."""

from __future__ import annotations

from collections.abc import Sequence

from irfuzz import ir

EARLIER_CALL = 1 << 40  # in a lane's seed
_MOST = 4


def _writers(variable: ir.GlobalVariable) -> list[ir.Function]:
    """The functions that other modules can call, and that lead to a use of the variable other than a load."""
    pending: list[ir.Value] = [variable]
    found: dict[ir.Function, None] = {}
    for value in pending:
        for user in value.users:
            if isinstance(user, ir.Load) and not isinstance(value, ir.Function):
                continue
            reached = user.function if isinstance(user, ir.Instruction) and user.opcode != "getelementptr" else user
            if isinstance(reached, ir.Function) and not reached.is_local:
                found[reached] = None
            elif reached not in pending and not isinstance(reached, ir.GlobalVariable):
                pending.append(reached)
    return list(found)


def _takes_scalars(function: ir.Function) -> bool:
    scalars = ir.IntType, ir.FloatType, ir.PointerType
    return not function.signature.variadic and all(isinstance(arg.type, scalars) for arg in function.args)


def earlier_calls(functions: Sequence[ir.Function], symbols: Sequence[ir.GlobalValue]) -> list[list[ir.Function]]:
    """Each function that may have written one of the source's internal symbols, as each side has it."""
    source, found = functions[0], {}
    for symbol in symbols:
        is_mutable = isinstance(symbol, ir.GlobalVariable) and symbol.is_local and not symbol.is_constant
        if isinstance(symbol, ir.GlobalVariable) and is_mutable and symbol.parent is source.module:
            for writer in _writers(symbol):
                twins = functions if writer is source else [each.module.symbols.get(writer.name) for each in functions]
                bodies = [each for each in twins if isinstance(each, ir.Function) and not each.is_declaration]
                is_same = len(bodies) == len(functions) and len({each.signature.text for each in bodies}) == 1
                is_usable = writer not in functions[1:] and not writer.is_interposable and _takes_scalars(writer)
                if is_same and (writer is source or is_usable):
                    found[writer] = bodies
    return list(found.values())[:_MOST]
