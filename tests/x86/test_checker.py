"""The symbolic checker, on allocations written out by hand."""

import pytest

from irfuzz import x86

LOOP = """
function @f
bb.entry:
  %n = COPY $rdi
  %sum = MOV 0
  DBG_VALUE %n, !n
  JMP bb.loop
bb.loop:
  $rdi = COPY %n
  $rax = CALL @g, $rdi
  %x = COPY $rax
  %sum = ADD64 %sum, %x
  DBG_VALUE %sum, !sum
  CMP64 %sum, %n
  JE bb.exit
  JMP bb.back
bb.back:
  JMP bb.loop
bb.exit:
  $rax = COPY %sum
  RET $rax
"""

# %n stays in a register across blocks, which the fast allocator never does.
ALLOCATED = """
function @f saves $rbx
bb.entry:
  $rbx = COPY $rdi
  $rcx = MOV 0
  slot.0 = SPILL $rcx  ; first
  DBG_VALUE $rdi, !n
  JMP bb.loop
bb.loop:
  $rdi = COPY $rbx
  $rax = CALL @g, $rdi
  $rcx = RELOAD slot.0
  $rcx = ADD64 $rcx, $rax
  DBG_VALUE $rcx, !sum
  CMP64 $rcx, $rbx
  JE bb.exit
  JMP bb.back
bb.back:
  slot.0 = SPILL $rcx  ; again
  JMP bb.loop
bb.exit:
  $rax = COPY $rcx
  RET $rax
"""


def errors(*edits):
    text = ALLOCATED
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return x86.check_allocation(x86.parse(LOOP), x86.parse(text))


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [("DBG_VALUE $rdi, !n", "DBG_VALUE $rbx, !n")],
        [("DBG_VALUE $rcx, !sum", "DBG_VALUE undef, !sum")],
        [("; again", "\nDBG_VALUE slot.0, !sum\nDBG_VALUE $rbx, !n")],
        [("$rcx = RELOAD slot.0", "$r9 = RELOAD slot.0\n$r8 = COPY $r9\n$rcx = COPY $r8")],
        [("slot.0 = SPILL $rcx  ; again", ""), ("JE bb.exit", "JE bb.exit\nslot.0 = SPILL $rcx")],
        [
            (" saves $rbx", ""),
            ("$rbx = COPY $rdi", "slot.1 = SPILL $rbx\n$rbx = COPY $rdi"),
            ("RET", "$rbx = RELOAD slot.1\nRET"),
        ],
    ],
)
def test_right_allocations_pass(edits):
    assert errors(*edits) == []


@pytest.mark.parametrize(
    ("old", "new", "kind", "rule"),
    [
        ("slot.0 = SPILL $rcx  ; first", "", "miscompile", "wrong-value"),
        ("slot.0 = SPILL $rcx  ; again", "", "miscompile", "wrong-value"),  # wrong from the second trip on
        ("RELOAD slot.0", "RELOAD slot.1", "miscompile", "wrong-value"),
        ("CMP64 $rcx, $rbx", "CMP64 $rbx, $rcx", "miscompile", "wrong-value"),
        ("$rax = COPY $rcx", "", "miscompile", "wrong-value"),
        ("CMP64 $rcx, $rbx", "CMP64 $rcx, $rdi", "miscompile", "clobbered-by-call"),
        (" saves $rbx", "", "miscompile", "callee-saved"),
        ("DBG_VALUE $rcx, !sum", "DBG_VALUE slot.0, !sum", "debug-info", "stale-debug-location"),
        ("$rdi = COPY $rbx", "DBG_VALUE $rdi, !n\n$rdi = COPY $rbx", "debug-info", "stale-debug-location"),
        ("DBG_VALUE $rcx, !sum", "", "debug-info", "dropped-debug-value"),
        ("CMP64 $rcx, $rbx", "CMP64 $rcx, %n", "invalid-ir", "virtual-register"),
        ("DBG_VALUE $rcx, !sum", "DBG_VALUE %sum, !sum", "invalid-ir", "virtual-register"),
        ("CMP64 $rcx, $rbx", "CMP64 $rcx, slot.0", "invalid-ir", "operand-type"),
        ("$rcx = RELOAD slot.0", "$rcx = COPY slot.0", "invalid-ir", "operand-type"),
        ("$rcx = ADD64 $rcx, $rax", "$rcx = ADD64 $rax, $rcx", "invalid-ir", "tied-operands"),
        ("CALL @g, $rdi", "CALL @g, $rbx", "invalid-ir", "fixed-operand"),
        ("MOV 0", "MOV 1", "invalid-ir", "fixed-operand"),
        ("CMP64 $rcx, $rbx", "", "invalid-ir", "changed-code"),
        ("  RET $rax", "RET $rax\n$rax = COPY $rcx\nUD2", "invalid-ir", "changed-code"),
        ("bb.back", "bb.other", "invalid-ir", "changed-blocks"),
        ("saves $rbx", "saves $rbx, $rax", "invalid-ir", "saved-register"),
    ],
)
def test_wrong_allocations_break_the_rule_they_should(old, new, kind, rule):
    assert [(error.kind, error.rule) for error in errors((old, new))] == [(kind, rule)]


def test_an_error_names_instruction_block_operand_and_contents():
    (error,) = errors(("CMP64 $rcx, $rbx", "CMP64 $rcx, $rax"))
    assert str(error) == "`CMP64 $rcx, $rax` in bb.loop needs %n in $rax, which holds %x"


def test_a_wrong_location_does_not_hide_wrong_code():
    found = errors(("DBG_VALUE $rdi, !n", "DBG_VALUE $rsi, !n"), ("RELOAD slot.0", "RELOAD slot.1"))
    assert [error.kind for error in found] == ["debug-info", "miscompile"]


def test_copies_that_are_equal_on_one_path_only_are_told_apart():
    def function(a, b, move):
        return x86.parse(f"""
            function @f
            bb.entry:
              {a} = COPY $rdi
              CMP64 {a}, 0
              JE bb.same
              JMP bb.differ
            bb.same:
              {b} = COPY {a}
              JMP bb.join
            bb.differ:
              {b} = MOV 1
              JMP bb.join
            bb.join:
              $rax = COPY {move}
              RET $rax
        """)

    original = function("%a", "%b", "%b")
    assert x86.check_allocation(original, function("$r8", "$r9", "$r9")) == []
    assert [error.rule for error in x86.check_allocation(original, function("$r8", "$r9", "$r8"))] == ["wrong-value"]
