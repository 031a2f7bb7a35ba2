"""Edits for a run that sees inside LLVM, and keeps only the mutants that reach new code.

Each returns whether it applied. Those that `roam` leave the strategy behind.
"""

from collections.abc import Callable, Sequence

from irfuzz import ir
from irfuzz.generate.expressions.near_copies import takes_flags
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.generate.mutation.neighbours import use_elsewhere, weigh
from irfuzz.generate.mutation.structure import returns_of
from irfuzz.generate.sorts import is_number, sort_of, width_of

_LAYOUTS = (  # none, big-endian, 32 bits, and only narrow native integers
    "",
    "E-m:e-i64:64-n32:64-S128",
    "e-p:32:32-i64:64-n8:16:32-S128",
    "E-p:32:32-i64:32-n32",
    "e-p:16:16-i32:16-i64:16-n8:16",
)
_LOOSE = ({"reassoc", "nsz"}, {"reassoc", "nsz", "arcp"}, {"reassoc", "nsz", "nnan", "ninf", "arcp", "contract", "afn"})
_STRINGS = (b"", b"a", b"ab", b"aba\0c", b"%s", b"%s\n", b"%c", b"%d", b"%%", b"12", b"-0x1f", b" +7z", b"line\n")


def stray(mutant: Mutant, constants: Sequence[int], roams: bool) -> bool:
    g = mutant.g
    if constants and g.chance(0.3):
        return _try_constant(mutant, constants)
    return roams and g.chance(0.4) and g.pick(_ROAMING)(mutant)


def _try_constant(mutant: Mutant, constants: Sequence[int]) -> bool:
    g, wants_constant = mutant.g, mutant.g.chance(0.7)
    found = mutant.operand(
        lambda value: sort_of(value.type) == "int" and isinstance(value, ir.Constant) is wants_constant
    )
    if found is None:
        return False
    inst, index = found
    number = constants[g.below(len(constants))] + g.pick((0, 0, 0, 0, 0, 0, 1, -1))
    return mutant.replace(inst, index, ir.const_int(inst.operands[index].type, number))


def _use_again(mutant: Mutant) -> bool:
    if inst := mutant.instruction(lambda inst: inst.is_used and not inst.is_terminator):
        use_elsewhere(inst)
    return inst is not None


def _loosen_floats(mutant: Mutant) -> bool:
    floats = [
        inst for inst in mutant.function.instructions() if takes_flags(inst) and "nnan" in ir.OPCODES[inst.opcode].flags
    ]
    flags = mutant.g.pick(_LOOSE)
    for inst in floats:
        if ir.OPCODES[inst.opcode].flags["nnan"] <= mutant.strategy.release:
            inst.flags |= flags
    return bool(floats)


def _needs_index_width(inst: ir.Instruction) -> bool:
    intrinsic = inst.intrinsic if isinstance(inst, ir.Call) else None
    return inst.opcode == "ptrtoaddr" or (intrinsic is not None and intrinsic.name == "ptrmask")


def _change_layout(mutant: Mutant) -> bool:
    module = mutant.function.module
    if any(_needs_index_width(inst) for function in module.definitions for inst in function.instructions()):
        return False
    module.layout, module.triple = ir.data_layout(mutant.g.pick(_LAYOUTS)), ""
    return True


def _optimize_for_size(mutant: Mutant) -> bool:
    mutant.function.attributes |= dict.fromkeys(mutant.g.pick((["optsize"], ["minsize", "optsize"])), "")
    return True


def _weigh_branches(mutant: Mutant) -> bool:
    choices = [inst for inst in mutant.function.instructions() if isinstance(inst, ir.Branch | ir.Select | ir.Switch)]
    for inst in choices:
        count = len(inst.block.successors) if isinstance(inst, ir.Switch) else 2
        weigh(inst, [mutant.g.pick((0, 1, 1, 2000, 2**31)) for _ in range(count)])
    return bool(choices)


def _use_an_address(mutant: Mutant) -> bool:
    """A constant expression, which is a constant but no number."""
    found = mutant.operand(lambda value: isinstance(value.type, ir.IntType) and value.type is not ir.I1)
    if found is None:
        return False
    g, (inst, index) = mutant.g, found
    variable = g.module.add(ir.GlobalVariable(g.symbol_name("g"), ir.I64, ir.zero(ir.I64)))
    variable.align = 8
    return mutant.replace(inst, index, ir.const_expr("ptrtoint", inst.operands[index].type, [variable]))


def _change_string(mutant: Mutant) -> bool:
    strings = [each for each in mutant.function.module.variables if isinstance(each.initializer, ir.ConstantBytes)]
    if strings:
        g = mutant.g
        string = g.pick(strings)
        string.initializer = text = ir.const_bytes(g.pick(_STRINGS) + g.pick(_STRINGS) * g.chance(0.3) + b"\0")
        string.value_type = text.type
    return bool(strings)


def _consume(mutant: Mutant) -> bool:
    """Return a comparison, a part or a conversion of the result. What a user demands decides many rewrites."""
    function, g = mutant.function, mutant.g
    returns = returns_of(function)
    is_free = not function.is_used and not any("returned" in arg.attributes for arg in function.args)
    if not is_free or len(returns) != 1 or not is_number(type := function.return_type):
        return False
    (ret,) = returns
    old = ret.operands[0]
    scalars = (ir.I1, ir.I1, type.scalar, ir.int_type(g.pick((8, 16, 32, 64, max(1, width_of(type) // 2)))))
    wanted = g.pick([type.scalar, *map(type.with_scalar, (*scalars, g.pick((ir.FLOAT, ir.DOUBLE))))])

    def consumer(g: Generator) -> ir.Value:
        g.pending, g.focus = [old], type.scalar
        g.strategy = g.strategy.including(wanted)
        return g.expression(wanted, 1)

    ret.set_operand(0, mutant.before(ret, type, consumer))
    function.signature = ir.function_type(wanted, function.signature.params, function.signature.variadic)
    function.return_attributes = {}
    mutant.g.result = wanted
    return True


_ROAMING: tuple[Callable[[Mutant], bool], ...] = (
    *[_consume] * 8,
    *[_use_again] * 4,
    *[_loosen_floats] * 3,
    *[_change_string] * 3,
    *[_change_layout] * 2,
    _optimize_for_size,
    _weigh_branches,
    _use_an_address,
)
