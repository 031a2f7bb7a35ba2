"""arc-contract, and the model of reference counts that judges it."""

import pytest

from irfuzz import ir
from irfuzz.check.refinement.examination import refines

STEPS = {
    "load": "%old = load ptr, ptr %p",
    "retain": "%kept = call ptr @llvm.objc.retain(ptr %new)",
    "store": "store ptr %new, ptr %p",
    "release": "call void @llvm.objc.release(ptr %old)",
    "release-new": "call void @llvm.objc.release(ptr %new)",
    "retain-old": "call ptr @llvm.objc.retain(ptr %old)",
    "use-old": "call void @use(ptr %old)",
    "read-old": "load volatile i8, ptr %old",
    "call": "call void @counts()",
    "throw": "call void @throws()",
    "overwrite": "store ptr null, ptr %q",
    "storeStrong": "call void @llvm.objc.storeStrong(ptr %p, ptr %new)",
}


def function(steps):
    body = "\n".join(STEPS[step] for step in steps.split())
    return f"""declare ptr @llvm.objc.retain(ptr)
    declare void @llvm.objc.release(ptr)
    declare void @llvm.objc.storeStrong(ptr, ptr)
    declare void @use(ptr) nounwind willreturn memory(inaccessiblemem: readwrite)
    declare void @counts() nounwind willreturn memory(inaccessiblemem: readwrite)
    declare void @throws() memory(none)
    define void @f(ptr %p, ptr %q, ptr %new) {{\n{body}\nret void\n}}"""


@pytest.mark.parametrize(
    ("steps", "contracts"),
    [
        ("load retain store release", True),
        ("retain load release store", True),
        ("load release retain store", True),
        ("load retain-old retain store release use-old", True),
        ("load store retain release", False),
        ("load retain overwrite store release", False),
        ("retain call load store release", False),
        ("retain release-new load store release", False),
        ("load retain store use-old release", False),
        ("load retain store retain-old release", False),
    ],
)
def test_contraction_needs_each_part_free_to_move(correctly, steps, contracts):
    assert ("storeStrong" in str(correctly("arc-contract", function(steps)))) == contracts


@pytest.mark.parametrize(
    ("source", "target", "kind", "words"),
    [
        ("load retain store release", "load retain store", "leak", "off by +1"),
        ("retain", "", "miscompile", "off by -1"),
        ("load release", "load release release release release", "miscompile", "over-release"),
        ("load use-old release", "load release use-old", "miscompile", "use after free"),
        ("load read-old release", "load release read-old", "miscompile", "use after free"),
        ("retain release-new", "release-new retain", "miscompile", "use after free"),
        ("retain call", "call retain", "miscompile", "use after free"),
    ],
)
def test_the_model_sees_leaks_over_releases_and_use_after_free(source, target, kind, words):
    verdict = refines(ir.parse_function(function(source)), ir.parse_function(function(target)))
    assert verdict.kind == kind
    assert words in verdict.summary


@pytest.mark.parametrize(
    "steps", ["retain release-new load store release", "load retain store retain-old release"], ids=["sink", "hoist"]
)
def test_each_reordering_of_2014_is_a_miscompile(transform, steps):
    target = transform("arc-contract@2014", function(steps))
    assert refines(ir.parse_function(function(steps)), target).kind == "miscompile"


def test_a_release_may_move_above_a_call_that_unwinds():
    source, target = (ir.parse_function(function(steps)) for steps in ("load throw release", "load release throw"))
    assert refines(source, target, thorough=True).word == "ok"
