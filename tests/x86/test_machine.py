"""The text form, and the lifetime checks on machine instructions."""

import pytest

from irfuzz import x86
from irfuzz.errors import InputError
from irfuzz.ir import lifetime

TEXT = """\
function @"a b;c" saves $r12, $rbx
bb.entry:
  %größe = MOV -5
  DBG_VALUE undef, !x
  $rax, $rdx = IDIV32 %größe, $rax, $rdx
  slot.3 = SPILL $rax
  CALL @"we\\22ird, name", $rdi
  JMP bb.exit
bb.exit:
  RET
"""


def test_text_survives_parse_and_print():
    function = x86.parse("\ufeff; a comment\r\n" + TEXT.replace("\n", " ; more\r\n"))
    assert str(function) == str(function.clone()) == TEXT
    assert function.name.name == "a b;c"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("MOV", "MOVE", "f.mir:3: unknown opcode 'MOVE'. Did you mean 'MOV'?"),
        ("$rdi", "$edi", "f.mir:7: '$edi' is not an operand. Did you mean '$rdi'?"),
        ("bb.entry:", "", "f.mir:3: expected a label"),
        ("function", "define", "f.mir:1: expected 'function @name'"),
        ("bb.exit:", "bb.entry:", "f.mir:9: bb.entry is defined twice"),
        ("JMP bb.exit", "JMP bb.out", "f.mir: bb.entry jumps to bb.out, which is not defined"),
        ("JMP bb.exit", "UD2", "f.mir: bb.exit must come after a block that jumps to it"),
        ("RET", "", "f.mir: bb.exit has no terminator"),
        (TEXT, "", "f.mir: expected a function"),
    ],
)
def test_bad_text_is_refused_with_its_place(old, new, message):
    with pytest.raises(InputError) as caught:
        x86.parse(TEXT.replace(old, new), "f.mir")
    assert str(caught.value).startswith(message)


def test_an_erased_instruction_traps():
    function = x86.parse(TEXT)
    first = next(function.instructions())
    first.erase()
    assert "MOV" not in str(function)
    with pytest.raises(lifetime.LifetimeError, match="`%größe = MOV -5` is used after it was erased"):
        first.uses.clear()


def test_erasing_ahead_of_an_iterator_traps():
    with pytest.raises(lifetime.LifetimeError, match="DBG_VALUE"):
        for inst in x86.parse(TEXT).instructions():
            inst.next.erase()


def test_instructions_left_outside_a_block_leak():
    first, second, third, *_ = x86.parse(TEXT).instructions()
    with lifetime.watch() as watch:
        x86.MachineInstr(x86.RELOAD, [x86.PhysReg.RAX], [x86.slot(0)])
        first.unlink()
        second.unlink().insert_after(third)
    assert [str(leak).split("`")[1] for leak in watch.leaks()] == ["$rax = RELOAD slot.0", "%größe = MOV -5"]
