"""IR that meant something else in older releases of LLVM, restated in today's terms."""

from irfuzz import ir

SAME_MEANING_SINCE = 17
NAN_RULES_SINCE = 18
_POISONING_METADATA = ("range", "nonnull", "align")


def restate_source(function: ir.Function) -> ir.Function:
    """A copy in which a value that breaks its metadata is UB, as it was, rather than poison."""
    function = ir.extract(function)
    for inst in _instructions(function):
        if not inst.metadata.keys().isdisjoint(_POISONING_METADATA):
            if isinstance(inst, ir.Call):
                inst.return_attributes["noundef"] = ""
            else:
                inst.metadata["noundef"] = ir.MDNode()
    return function


def restate_target(function: ir.Function) -> ir.Function:
    """A copy in which an open lane of a shuffle's mask gives undef, as it did, rather than poison."""
    function = ir.extract(function)
    for inst in _instructions(function):
        if isinstance(inst, ir.ShuffleVector) and None in inst.mask:
            count = len(inst.mask)
            mask = [count if index is None else lane for lane, index in enumerate(inst.mask)]
            inst.replace_with(ir.ShuffleVector(inst.clone().insert_before(inst), ir.undef(inst.type), mask))
    return function


def without_nans(function: ir.Function) -> ir.Function:
    """A copy for which NaN arguments and results do not count: older releases promised nothing about a NaN's bits."""
    function = ir.extract(function)
    places = [(arg.type, arg.attributes) for arg in function.args] + [
        (function.return_type, function.return_attributes)
    ]
    for type, attributes in places:
        if isinstance(type.scalar, ir.FloatType):
            attributes["nofpclass"] = f"nan {attributes.get('nofpclass', '')}".strip()
    return function


def _instructions(function: ir.Function) -> list[ir.Instruction]:
    return [inst for definition in function.module.definitions for inst in definition.instructions()]
