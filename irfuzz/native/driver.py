"""The loop that carries out a `Plan`, as IR that every release reads. It calls no routine, not even to multiply.

Once its memory is mapped it asks the kernel to forbid all system calls but read, write and exit.
"""

from __future__ import annotations

from irfuzz.ir.spelling import quote
from irfuzz.native import plan, rows
from irfuzz.native.architectures import Architecture

ENTRIES = "irfuzz.entries"  # for each function: its thunk, itself, its table of variables to set back, and null
PLAN_FILE = "plan"
_PRIVATE_ANONYMOUS, _SHARED, _READ_WRITE = 0x22, 1, 3
_PR_SET_SECCOMP, _STRICT = 22, 1
_AT_FDCWD, _O_RDWR, _SEEK_END = -100, 2, 2

_LOOP = f"""
@irfuzz.row = global ptr null
@irfuzz.plan = internal global ptr null
declare i64 @irfuzz.guard(ptr, ptr, ptr)
declare void @irfuzz.escape(ptr)

define internal i64 @word(ptr %words, i64 %index) nounwind {{
  %place = getelementptr i64, ptr %words, i64 %index
  %word = load volatile i64, ptr %place
  ret i64 %word
}}

define internal void @set(ptr %words, i64 %index, i64 %word) nounwind {{
  %place = getelementptr i64, ptr %words, i64 %index
  store volatile i64 %word, ptr %place
  ret void
}}

define internal ptr @part(ptr %base, ptr %words, i64 %index) nounwind {{
  %offset = call i64 @word(ptr %words, i64 %index)
  %part = getelementptr i8, ptr %base, i64 %offset
  ret ptr %part
}}

define void @irfuzz.copy(ptr %to, ptr %from, i64 %size) nounwind {{
start:
  %whole = and i64 %size, -8
  br label %words
words:
  %i = phi i64 [ 0, %start ], [ %i.next, %word ]
  %has.word = icmp ult i64 %i, %whole
  br i1 %has.word, label %word, label %bytes
word:
  %word.from = getelementptr i8, ptr %from, i64 %i
  %word.to = getelementptr i8, ptr %to, i64 %i
  %w = load i64, ptr %word.from
  store i64 %w, ptr %word.to
  %i.next = add i64 %i, 8
  br label %words
bytes:
  %j = phi i64 [ %whole, %words ], [ %j.next, %byte ]
  %has.byte = icmp ult i64 %j, %size
  br i1 %has.byte, label %byte, label %done
byte:
  %byte.from = getelementptr i8, ptr %from, i64 %j
  %byte.to = getelementptr i8, ptr %to, i64 %j
  %b = load i8, ptr %byte.from
  store i8 %b, ptr %byte.to
  %j.next = add i64 %j, 1
  br label %bytes
done:
  ret void
}}

; Each region is an address, a place after `base`, and a size.
define internal void @move(ptr %base, ptr %first, ptr %end, i1 %saving) nounwind {{
start:
  br label %test
test:
  %region = phi ptr [ %first, %start ], [ %following, %copy ]
  %more = icmp ne ptr %region, %end
  br i1 %more, label %copy, label %done
copy:
  %address = load ptr, ptr %region
  %image = call ptr @part(ptr %base, ptr %region, i64 1)
  %size = call i64 @word(ptr %region, i64 2)
  %to = select i1 %saving, ptr %image, ptr %address
  %from = select i1 %saving, ptr %address, ptr %image
  call void @irfuzz.copy(ptr %to, ptr %from, i64 %size)
  %following = getelementptr i64, ptr %region, i64 3
  br label %test
done:
  ret void
}}

define internal void @rows(ptr %plan, ptr %run, ptr %entries) nounwind {{
start:
  %number = call i64 @word(ptr %run, i64 0)
  %entry = getelementptr [4 x ptr], ptr %entries, i64 %number
  %thunk = call ptr @part(ptr null, ptr %entry, i64 0)
  %function = call ptr @part(ptr null, ptr %entry, i64 1)
  %table = call ptr @part(ptr null, ptr %entry, i64 2)
  %variables = getelementptr i64, ptr %table, i64 1
  %variables.end = call ptr @part(ptr %variables, ptr %table, i64 0)
  %first = call ptr @part(ptr %plan, ptr %run, i64 1)
  %end = call ptr @part(ptr %plan, ptr %run, i64 2)
  %regions = call ptr @part(ptr %plan, ptr %run, i64 4)
  %regions.end = call ptr @part(ptr %plan, ptr %run, i64 5)
  br label %lane
lane:
  %row = phi ptr [ %first, %start ], [ %next, %lane ]
  store ptr %row, ptr @irfuzz.row
  call void @move(ptr null, ptr %variables, ptr %variables.end, i1 false)
  call void @move(ptr %row, ptr %regions, ptr %regions.end, i1 false)
  %clobbered = call i64 @irfuzz.guard(ptr %row, ptr %function, ptr %thunk)
  call void @move(ptr %row, ptr %regions, ptr %regions.end, i1 true)
  call void @set(ptr %row, i64 {rows.CLOBBERED}, i64 %clobbered)
  call void @set(ptr %row, i64 {rows.ENDED}, i64 1)
  %next = call ptr @part(ptr %row, ptr %run, i64 3)
  %more = icmp ult ptr %next, %end
  br i1 %more, label %lane, label %done
done:
  ret void
}}

define void @irfuzz.leave(i64 %excuse) nounwind {{
  %plan = load ptr, ptr @irfuzz.plan
  call void @set(ptr %plan, i64 {plan.EXCUSE}, i64 %excuse)
  call i64 @irfuzz.system(i64 SYS_exit, i64 3, i64 0, i64 0, i64 0, i64 0, i64 0)
  unreachable
}}

define void @irfuzz.run(ptr %plan, ptr %entries) nounwind {{
start:
  store ptr %plan, ptr @irfuzz.plan
  %spans = call ptr @part(ptr %plan, ptr %plan, i64 {plan.SPANS})
  %spans.end = call ptr @part(ptr %plan, ptr %plan, i64 {plan.SPANS_END})
  br label %test
test:
  %span = phi ptr [ %spans, %start ], [ %following, %map ]
  %has.span = icmp ne ptr %span, %spans.end
  br i1 %has.span, label %map, label %mapped
map:
  %address = call i64 @word(ptr %span, i64 0)
  %size = call i64 @word(ptr %span, i64 1)
  %got = call i64 @irfuzz.system(i64 SYS_mmap, i64 %address, i64 %size, i64 {_READ_WRITE}, i64 {_PRIVATE_ANONYMOUS},
                                 i64 -1, i64 0)
  %following = getelementptr i64, ptr %span, i64 2
  %is.there = icmp eq i64 %got, %address
  br i1 %is.there, label %test, label %taken
taken:
  call void @irfuzz.leave(i64 {plan.NO_MEMORY})
  unreachable
mapped:
  call i64 @irfuzz.system(i64 SYS_prctl, i64 {_PR_SET_SECCOMP}, i64 {_STRICT}, i64 0, i64 0, i64 0, i64 0)
  %runs = getelementptr i64, ptr %plan, i64 {plan.RUNS}
  %first = call i64 @word(ptr %plan, i64 {plan.CURRENT})
  %stop = call i64 @word(ptr %plan, i64 {plan.STOP})
  br label %each
each:
  %current = phi i64 [ %first, %mapped ], [ %next, %each ]
  %run = getelementptr [{plan.RUN_WORDS} x i64], ptr %runs, i64 %current
  call void @rows(ptr %plan, ptr %run, ptr %entries)
  %next = add i64 %current, 1
  call void @set(ptr %plan, i64 {plan.CURRENT}, i64 %next)
  %more = icmp ult i64 %next, %stop
  br i1 %more, label %each, label %done
done:
  ret void
}}

define void @irfuzz.finish(ptr %plan, ptr %entries) nounwind {{
  call void @irfuzz.run(ptr %plan, ptr %entries)
  call i64 @irfuzz.system(i64 SYS_exit, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0)
  unreachable
}}

define i64 @irfuzz.system(i64 %number, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f) nounwind {{
  %result = call i64 asm sideeffect SYSTEM_CALL(i64 %number, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f)
  ret i64 %result
}}
"""

MAIN_ON_A_FILE = f"""
@{ENTRIES} = external global ptr
@path = private constant [{len(PLAN_FILE) + 1} x i8] c"{PLAN_FILE}\\00"

define void @irfuzz.main() nounwind {{
  %path = ptrtoint ptr @path to i64
  %file = call i64 @irfuzz.system(i64 SYS_openat, i64 {_AT_FDCWD}, i64 %path, i64 {_O_RDWR}, i64 0, i64 0, i64 0)
  %size = call i64 @irfuzz.system(i64 SYS_lseek, i64 %file, i64 0, i64 {_SEEK_END}, i64 0, i64 0, i64 0)
  %start = call i64 @irfuzz.system(i64 SYS_mmap, i64 0, i64 %size, i64 {_READ_WRITE}, i64 {_SHARED}, i64 %file, i64 0)
  %plan = inttoptr i64 %start to ptr
  call void @irfuzz.finish(ptr %plan, ptr @{ENTRIES})
  unreachable
}}
"""


def driver_text(architecture: Architecture, main: str = "") -> str:
    """`main` defines `irfuzz.main`, with which a program starts. It may write SYS_name for a system call's number."""
    lines = [".text", ".p2align 2", ".globl irfuzz.guard, irfuzz.escape", "irfuzz.guard:", *architecture.guard]
    lines += [".globl _start", "_start:", architecture.start] * bool(main)
    text = "".join(f"module asm {quote(line)}\n" for line in lines) + _LOOP + main
    for name, number in architecture.system_calls.items():
        text = text.replace(f"SYS_{name}", str(number))
    return text.replace("SYSTEM_CALL", architecture.system_call)
