"""Many smaller functions cut from one, without asking anything: the caller tries them all in one run of a pass."""

import random
from collections.abc import Iterator

from irfuzz import ir
from irfuzz.generate.mutation.control import unbranch
from irfuzz.generate.mutation.mutant import Mutant, update_signature
from irfuzz.generate.mutation.structure import prune
from irfuzz.generate.strategy import Strategy

_DEPTHS = (1, 2, 3, 5)
_MOST_ROOTS = 24
_PRUNINGS = 6
_BOUND = (ir.Phi, ir.LandingPad, ir.Invoke)


def slices_of(function: ir.Function, strategy: Strategy) -> list[ir.Function]:
    """They join its module."""
    if not Mutant(b"", strategy, function, ()).is_ordinary or function.is_used or function.signature.variadic:
        return []
    order = {inst: place for place, inst in enumerate(i for block in ir.reverse_postorder(function) for i in block)}
    roots = [inst for inst in order if not inst.is_terminator and not isinstance(inst, (*_BOUND, ir.Alloca))]
    cones = dict.fromkeys(_cone(root, depth) for root in roots[-_MOST_ROOTS:] for depth in _DEPTHS)
    made = [_straight(function, sorted(cone, key=order.__getitem__)) for cone in cones if len(cone) < len(order) - 1]
    has_more = len(function.blocks) > 1 or any(inst.has_side_effects or len(inst.users) > 1 for inst in roots)
    return made + list(_pruned(function, strategy)) if has_more else made


def _cone(root: ir.Instruction, depth: int) -> frozenset[ir.Instruction]:
    cone, layer = {root}, [root]
    for left in reversed(range(depth)):
        layer = [
            each
            for inst in layer
            for each in inst.operands
            if isinstance(each, ir.Instruction) and each not in cone and not isinstance(each, _BOUND)
            if left or isinstance(each, ir.Alloca)  # lifetime markers take nothing else
        ]
        cone.update(layer)
    return frozenset(cone)


def _twin(function: ir.Function, signature: ir.FunctionType) -> ir.Function:
    name = f"{function.name}s{len(function.module.symbols)}"
    twin = function.module.add(ir.Function(name, signature, (f"a{index}" for index in range(len(signature.params)))))
    twin.attributes = dict(function.attributes)
    return twin


def copy_beside(function: ir.Function) -> ir.Function:
    twin = _twin(function, function.signature)
    twin.set_operands(function.operands)
    twin.return_attributes = dict(function.return_attributes)
    for arg, own in zip(function.args, twin.args, strict=True):
        own.name, own.attributes = arg.name, dict(arg.attributes)
    ir.clone_blocks(function.blocks, twin, dict(zip(function.args, twin.args, strict=True)))
    return twin


def _straight(function: ir.Function, kept: list[ir.Instruction]) -> ir.Function:
    """Those instructions alone, on arguments, returning the last."""
    operands = dict.fromkeys(each for inst in kept for each in inst.operands)
    leaves = [each for each in operands if isinstance(each, ir.Argument | ir.Instruction) and each not in kept]
    twin = _twin(function, ir.function_type(kept[-1].type, [each.type for each in leaves]))
    copies: dict[ir.Value, ir.Value] = dict(zip(leaves, twin.args, strict=True))
    for leaf, arg in zip(leaves, twin.args, strict=True):
        if isinstance(leaf, ir.Argument):
            arg.attributes = {key: value for key, value in leaf.attributes.items() if key not in ("returned", "sret")}
    block = twin.add_block("entry")
    for number, inst in enumerate(kept):
        copies[inst] = last = block.append(inst.clone(tuple(copies.get(each, each) for each in inst.operands)))
        last.name = "" if last.type is ir.VOID else f"v{number}"
    block.append(ir.Return(None if last.type is ir.VOID else last))
    return twin


def _pruned(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """With parts left out by chance, for what depends on control flow, on order, or on several uses."""
    chance = random.Random(function.instruction_count)
    for _ in range(_PRUNINGS):
        twin = copy_beside(function)
        hot = [inst for inst in twin.instructions() if chance.random() < 0.5]
        mutant = Mutant(chance.randbytes(strategy.bytes_needed), strategy, twin, (), hot)
        while len(mutant.blocks) > 2 and chance.random() < 0.5:
            unbranch(mutant)
        prune(mutant)
        update_signature(twin)
        yield twin
