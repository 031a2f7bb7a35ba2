"""reg2mem, mem2reg and dce."""

import subprocess

import pytest

from irfuzz import ir
from irfuzz.passes import BUILT_IN

SWAP = """
define i8 @f(i8 %x, i8 %y, i2 %n) {
entry:
  br label %loop
loop:
  %a = phi i8 [ %x, %entry ], [ %b, %loop ]
  %b = phi i8 [ %y, %entry ], [ %a, %loop ]
  %i = phi i2 [ 0, %entry ], [ %next, %loop ]
  %next = add i2 %i, 1
  %again = icmp ne i2 %i, %n
  br i1 %again, label %loop, label %done
done:
  %r = sub i8 %a, %b
  ret i8 %r
}"""
INVOKE_INTO_PHI = """
declare i8 @g()
declare i32 @personality(...)
define i8 @f(i1 %c) personality ptr @personality {
entry:
  br i1 %c, label %call, label %join
call:
  %v = invoke i8 @g() to label %join unwind label %pad
pad:
  %k = phi i8 [ 3, %call ]
  %e = landingpad { ptr, i32 } cleanup
  br label %join
join:
  %r = phi i8 [ 1, %entry ], [ %v, %call ], [ %k, %pad ]
  ret i8 %r
}"""
DUPLICATE_AND_DEAD_EDGES = """
define i8 @f(i8 %x) {
entry:
  %v = add i8 %x, 1
  switch i8 %x, label %join [ i8 1, label %join
                              i8 2, label %other ]
other:
  br label %join
dead:
  %self = add i8 %self, %v
  br label %join
join:
  %r = phi i8 [ %v, %entry ], [ %v, %entry ], [ 0, %other ], [ %self, %dead ]
  ret i8 %r
}"""
DEBUG_INFO = """
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "v", scope: !3, file: !1, type: !7)
!5 = !DILocation(line: 7, scope: !3)
!6 = !DISubroutineType(types: !{})
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
"""


def opcodes(fn):
    return [inst.opcode for inst in fn.instructions()]


def records(fn):
    return [
        (record.kind, record.values[0].describe(), record.nodes[1].operands)
        for inst in fn.instructions()
        for record in inst.debug_records
    ]


@pytest.mark.parametrize("source", [SWAP, INVOKE_INTO_PHI, DUPLICATE_AND_DEAD_EDGES])
def test_the_round_trip_through_memory_keeps_the_meaning(correctly, source):
    demoted = correctly("reg2mem", source)
    assert "phi" not in opcodes(demoted)
    promoted = correctly("mem2reg", str(demoted.module))
    assert not {"alloca", "load", "store"} & set(opcodes(promoted))


@pytest.mark.parametrize(
    "use",
    ["store ptr %a, ptr %p", "store i8 0, ptr %a", "store volatile ptr null, ptr %a", "%v = load i8, ptr %a"],
)
def test_a_slot_that_escapes_or_is_accessed_in_part_stays(transform, use):
    assert "alloca" in opcodes(transform("mem2reg", f"define void @f(ptr %p) {{\n%a = alloca ptr\n{use}\nret void\n}}"))


def test_a_slot_reached_through_another_is_promoted_too(correctly):
    source = """define i8 @f(i8 %x) {
      %a = alloca i8
      %p = alloca ptr
      store ptr %a, ptr %p
      %q = load ptr, ptr %p
      store i8 %x, ptr %q
      %v = load i8, ptr %a
      ret i8 %v
    }"""
    assert opcodes(correctly("mem2reg", source)) == ["ret"]


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (
            "mem2reg",
            """%a = alloca i32
              #dbg_declare(ptr %a, !4, !DIExpression(), !5)
            store i32 1, ptr %a
            br i1 %c, label %then, label %join
            then:
            store i32 2, ptr %a
            br label %join
            join:
            %v = load i32, ptr %a
            ret i32 %v""",
        ),
        (
            "dce",
            """%m = mul i8 %x, -3
            %w = sext i8 %m to i32
              #dbg_value(i32 %w, !4, !DIExpression(), !5)
            ret i32 0""",
        ),
    ],
)
def test_variables_are_described_as_by_llvm(transform, tool, name, body):
    source = f"define i32 @f(i1 %c, i8 %x) !dbg !3 {{\n{body}\n}}\n{DEBUG_INFO}"
    command = [tool("opt-22"), "-S", f"-passes={name}"]
    theirs = subprocess.run(command, input=source, text=True, capture_output=True, check=True).stdout
    expected = records(ir.parse_function(theirs.replace("%a.0", "%a")))
    assert expected
    assert records(transform(name, source)) == expected


def test_dce_keeps_effects_and_erases_chains(correctly):
    source = """declare i8 @pure() nounwind willreturn memory(none)
    declare i8 @may_loop() nounwind memory(none)
    define void @f(ptr %p) {
      %a = call i8 @pure()
      %b = udiv i8 1, %a
      %c = call i8 @may_loop()
      %d = load volatile i8, ptr %p
      %e = add i8 %b, %d
      ret void
    }"""
    assert [inst.name for inst in correctly("dce", source).instructions()] == ["c", "d", ""]


def test_every_pass_handles_a_long_chain_of_loops():
    size = 1200
    loops = "".join(
        f"""b{i + 1}:
          %i{i} = phi i8 [ %s0, %b{i} ], [ %s{i + 1}, %b{i + 1} ]
          %s{i + 1} = add i8 %i{i}, 3
          %c{i} = icmp ne i8 %s{i + 1}, %n
          br i1 %c{i}, label %b{i + 1}, label %b{i + 2}
        """
        for i in range(size)
    )
    fn = ir.parse_function(
        f"define i8 @f(i8 %s0, i8 %n) {{\nb0:\nbr label %b1\n{loops}b{size + 1}:\nret i8 %s{size}\n}}"
    )
    for name in ("indvars", "store-merge", "arc-contract", "lower-atomics", "reg2mem", "mem2reg", "dce"):
        BUILT_IN[name].run(fn)
    ir.verify(fn)
    assert "alloca" not in opcodes(fn)
