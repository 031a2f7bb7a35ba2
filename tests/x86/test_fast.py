"""The fast allocator, text in and text out."""

from textwrap import dedent

from irfuzz import x86


def allocate(text):
    original = x86.parse("function @f\n" + text)
    allocated = original.clone()
    x86.ALLOCATORS["regalloc-fast"](allocated)
    assert x86.check_allocation(original, allocated) == []
    return allocated


def assert_allocates(text, expected):
    assert str(allocate(text)).partition("\n")[2] == dedent(expected).strip() + "\n"


def test_hints_and_kills_leave_no_copy():
    assert_allocates(
        """
        bb.entry:
          %a = COPY $rsi
          %b = COPY %a
          %b = ADD64 %b, 1
          %c = MOV 7
          $rdi = COPY %c
          $rsi = COPY %b
          CALL @g, $rdi, $rsi
          RET
        """,
        """
        bb.entry:
          $rsi = ADD64 $rsi, 1
          $rdi = MOV 7
          CALL @g, $rdi, $rsi
          RET
        """,
    )


def test_a_variable_follows_its_value_to_a_slot_and_back():
    assert_allocates(
        """
        bb.entry:
          %a = COPY $rdi
          DBG_VALUE %a, !a
          CALL @g
          JMP bb.next
        bb.next:
          DBG_VALUE %a, !a
          CMP64 %a, 0
          DBG_VALUE %a, !a
          $rax = COPY %a
          RET $rax
        """,
        """
        bb.entry:
          DBG_VALUE $rdi, !a
          slot.0 = SPILL $rdi
          DBG_VALUE slot.0, !a
          CALL @g
          JMP bb.next
        bb.next:
          DBG_VALUE slot.0, !a
          $rax = RELOAD slot.0
          CMP64 $rax, 0
          DBG_VALUE $rax, !a
          RET $rax
        """,
    )


def test_a_dead_value_with_an_outdated_slot_is_undefined():
    assert_allocates(
        """
        bb.entry:
          %a = COPY $rdi
          CALL @g
          %a = ADD64 %a, 1
          DBG_VALUE %a, !a
          RET
        """,
        """
        bb.entry:
          slot.0 = SPILL $rdi
          CALL @g
          $rax = RELOAD slot.0
          $rax = ADD64 $rax, 1
          DBG_VALUE undef, !a
          RET
        """,
    )


def test_pressure_takes_callee_saved_registers_and_then_spills():
    def spills_and_saves(live):
        defs = "".join(f"%v{i} = MOV {i}\n" for i in range(live))
        uses = "".join(f"CMP64 %v{i}, 0\n" for i in range(live))
        allocated = allocate(f"bb.entry:\n{defs}{uses}RET")
        return str(allocated).count("SPILL"), len(allocated.saved)

    assert spills_and_saves(9) == (0, 0)
    assert spills_and_saves(15) == (0, 6)
    assert spills_and_saves(16)[0] > 0
