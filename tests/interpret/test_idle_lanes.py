"""What lanes hold while they wait never disturbs those that run."""

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Ending, execute, make_inputs
from irfuzz.interpret.inputs import replies

FAR = """
declare noalias nonnull ptr @make() nounwind willreturn
define i8 @f(i1 noundef %c) {
  br i1 %c, label %use, label %skip
use:
  %block = call ptr @make()
  %offset = select i1 %c, i64 0, i64 -1
  %p = getelementptr i8, ptr %block, i64 %offset
  %v = load i8, ptr %p
  ret i8 %v
skip:
  ret i8 0
}
"""


def test_an_idle_lane_may_point_outside_a_block_that_it_would_have_made_larger():
    function = ir.parse(FAR).function("f")
    inputs = make_inputs([function], 64)
    is_idle = inputs.args[0].bits == 0
    inputs.replies["make"] = replies.blank_table(inputs.count)
    inputs.replies["make"][:] = np.where(is_idle, 60_000, 200)
    returned = execute(function, inputs).ending == Ending.RETURNED.value
    assert returned[is_idle].any()
    assert returned[~is_idle].any()
