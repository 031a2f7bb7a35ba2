"""The points on which the LangRef, LLVM's releases and Alive2 differ, and which side a run takes on each."""

from typing import NamedTuple


class Reading(NamedTuple):
    # Attributes, metadata and library calls give all the UB and poison that LLVM may take them to give.
    trusts_promises: bool = False
    # Where private objects lie is unspecified, and so are the spare bits of a stored value.
    hides_layout: bool = False
    # fmuladd, approximate functions and fast-math rewrites have several results.
    opens_floats: bool = False
    # A NaN may have any payload, and minnum may give either zero, and anything for a signalling NaN.
    opens_nans: bool = False
    # nsz frees the sign of a zero result, and not only those of the operands.
    nsz_frees_result: bool = True
    # A load from the stack of a function that has returned gives poison, and is no UB.
    reads_dead_stack: bool = False
    # Struct padding, and a pun between pointer and number, are poison, as in Alive2.
    puns_are_poison: bool = False
    # An odd width that is loaded with stray bits above it is poison, since back ends keep them through a zext.
    strays_are_poison: bool = False
    # Nothing is compared: a misaligned access goes ahead, and outside functions do nothing.
    as_processor: bool = False


LOOSEST = Reading(trusts_promises=True, hides_layout=True, opens_floats=True, opens_nans=True)  # a source's
LANGREF = LOOSEST._replace(opens_nans=False)  # that of both sides of a proof
NATIVE = LOOSEST._replace(strays_are_poison=True)  # that which native code is held to
STRICTEST = Reading(nsz_frees_result=False, reads_dead_stack=True)  # a target's
PROCESSOR = Reading(as_processor=True)  # that of `irfuzz exec`
