"""Every reduction step, in the order in which they are tried. A stage runs only when those before it can do no more."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from irfuzz.reduce import decorations, flow, operations, retype, values
from irfuzz.reduce.draft import Edit, Original

Step = Callable[[Original], Iterator[Edit]]
Stage = tuple[Step, ...]

# These leave a part of the function as it was, so they make no pattern for some other bug to match. By the time that
# the later stages could, there is little room left for one.
TAKE_AWAY: Stage = (
    decorations.drop_debug_info,
    flow.enter_callee,
    flow.drop_useless,
    flow.return_at_once,
    flow.drop_bodies,
    flow.take_first_edge,
    flow.take_last_edge,
    values.remove_instructions,
    flow.merge_blocks,
    flow.leave_function,
    flow.return_earlier_value,
    flow.drop_cases,
    values.drop_outside_arguments,
    decorations.drop_module_details,
    decorations.drop_attributes,
    decorations.drop_metadata,
    decorations.drop_flags,
)
REPLACE: Stage = (
    values.forward_first_operand,
    values.replace_with_zero,
    flow.skip_blocks,
    values.forward_other_operands,
    flow.simplify_terminators,
    values.replace_with_one,
    values.replace_with_all_ones,
    values.forward_all_alike,
    values.reuse_values,
    operations.drop_overflow_checks,
    operations.use_stores,
    retype.absorb_casts,
    values.remove_instructions_alone,
)
TIDY: Stage = (
    values.generalise_constants,
    retype.narrow_vectors,
    retype.narrow_scalars,
    values.simplify_equal_constants,
    values.simplify_constants,
)
# These bring in new operations, so the pass must go on making the same rewrite, or a part of it.
NORMALISE: Stage = (
    operations.use_plain_operation,
    operations.use_first_of_family,
    operations.use_equality,
    operations.absorb_operands,
)

STAGES = (TAKE_AWAY, REPLACE, TIDY, NORMALISE)
ONE_AT_A_TIME = (flow.enter_callee, flow.return_at_once, flow.return_earlier_value)  # their edits undo each other
