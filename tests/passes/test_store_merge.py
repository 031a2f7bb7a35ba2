import pytest

from irfuzz import ir

DECLARATIONS = """
declare void @throws() memory(none) willreturn
declare void @harmless() memory(none) willreturn nounwind
"""
# In the loop, %p is one address in `right` and another in `left`.
POINTER_PHI_IN_LOOP = """
define void @f(ptr %a, ptr %b) {
entry:
  br label %left
left:
  %p = phi ptr [ %a, %entry ], [ %b, %right ]
  %done = phi i1 [ false, %entry ], [ true, %right ]
  store i8 1, ptr %p
  br label %join
join:
  br i1 %done, label %exit, label %right
right:
  store i8 2, ptr %p
  br i1 true, label %left, label %join
exit:
  ret void
}"""


def shape(triangle, left="store i8 1, ptr %p", right="store i8 2, ptr %p", metadata=""):
    return f"""{DECLARATIONS}
    define void @f(ptr %p, ptr %q, i1 %c) {{
    entry:
      %near = getelementptr i8, ptr %p, i64 1
      {"br label %right" if triangle else "br i1 %c, label %left, label %right"}
    right:
      {right}
      {"br i1 %c, label %left, label %join" if triangle else "br label %join"}
    left:
      {left}
      br label %join
    join:
      ret void
    }}
    {metadata}"""


def merged_store(fn):
    return next((inst for inst in fn.blocks[-1] if isinstance(inst, ir.Store)), None)


@pytest.mark.parametrize("triangle", [False, True])
@pytest.mark.parametrize(
    ("after", "merges"),
    [
        ("", True),
        ("call void @harmless()", True),
        ("%v = load i8, ptr %near", True),
        ("%v = load i8, ptr %q", False),
        ("fence release", False),
        ("call void @throws()", False),
    ],
)
def test_a_store_sinks_only_past_what_cannot_tell(correctly, triangle, after, merges):
    fn = correctly("store-merge", shape(triangle, right=f"store i8 2, ptr %p\n{after}"))
    assert (merged_store(fn) is not None) == merges


def test_ordered_stores_merge_in_a_diamond_but_are_never_dead(correctly):
    stores = [f"store atomic volatile i16 1, ptr %p release, align {align}" for align in (2, 4)]
    merged = merged_store(correctly("store-merge", shape(False, *stores)))
    assert str(merged).strip() == "store atomic volatile i16 1, ptr %p release, align 2"
    assert not merged_store(correctly("store-merge", shape(True, *stores)))


def test_a_pointer_computed_anew_in_a_loop_is_not_the_same_address(correctly):
    fn = correctly("store-merge", POINTER_PHI_IN_LOOP)
    assert [inst.block.name for inst in fn.instructions() if isinstance(inst, ir.Store)] == ["left", "right"]


def test_alias_tags_claim_only_what_both_stores_did(transform):
    metadata = """
    !0 = !{!"root"}
    !1 = !{!"char", !0, i64 0}
    !2 = !{!"short", !1, i64 0}
    !3 = !{!"long", !1, i64 0}
    !4 = !{!2, !2, i64 0}
    !5 = !{!3, !3, i64 0}
    !6 = !{!"domain"}
    !7 = !{!"a", !6}
    !8 = !{!"b", !6}
    !9 = !{!"c", !6}
    !10 = !{!"d", !11}
    !11 = !{!"other domain"}
    """
    left = "store i8 1, ptr %p, !tbaa !4, !alias.scope !{!7, !10}, !noalias !{!8, !9}, !nontemporal !{i32 1}"
    right = "store i8 2, ptr %p, !tbaa !5, !alias.scope !{!8}, !noalias !{!7, !9}"
    tags = merged_store(transform("store-merge", shape(False, left, right, metadata))).metadata
    names = {
        kind: sorted(node.operands[0].text for node in tag.operands if isinstance(node, ir.MDNode))
        for kind, tag in tags.items()
    }
    assert names == {"tbaa": ["char", "char"], "alias.scope": ["a", "b"], "noalias": ["c"]}


def test_a_merged_location_has_the_common_scope_and_no_line():
    def node(kind, **fields):
        return ir.MDNode(kind=kind, fields=fields)

    caller, callee = node("DISubprogram"), node("DISubprogram")
    block = node("DILexicalBlock", scope=caller)
    here = node("DILocation", line="3", scope=node("DILexicalBlock", scope=block))
    inlined = node("DILocation", line="9", scope=callee, inlinedAt=node("DILocation", line="4", scope=block))
    assert ir.merged_location(here, inlined).fields == {"line": "0", "scope": block}
    assert ir.merged_location(here, here) is here
    assert ir.merged_location(here, None) is None
