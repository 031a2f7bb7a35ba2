; One of everything that the parser reads, in LLVM 22's syntax.
source_filename = "dir/gr\C3\BC\C3\9Fe \22x\22.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
module asm ".globl marker"

%list = type { %pair, ptr }
%pair = type <{ i8, [2 x i16] }>
%"with space" = type opaque
%empty = type {}

$shared = comdat any

@table = constant [3 x ptr] [ptr @later, ptr getelementptr inbounds nuw (i8, ptr @later, i64 4), ptr @arithmetic], align 8
@later = internal global %list { %pair <{ i8 -1, [2 x i16] [i16 1, i16 poison] }>, ptr @later }, section ".mine", align 16, !note !0
@text = private unnamed_addr constant [6 x i8] c"a\5C\22;\FF\00"
@outside = external thread_local(initialexec) addrspace(1) externally_initialized global %"with space"
@shared = linkonce_odr dso_local global %empty zeroinitializer, comdat #1
@distance = hidden global i32 trunc (i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr dso_local_equivalent @memory to i64)) to i32)
@floats = global { half, bfloat, float, float, double, x86_fp80, fp128, ppc_fp128 } { half 1.5, bfloat 0xR3F80, float 0x7FF4000000000000, float 0x36A0000000000000, double 1.234567, x86_fp80 0xK3FFFC000000000000000, fp128 0xL00000000000000014000400000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@wide = global i128 u0x80000000000000000000000000000001
@other_name = weak alias i8, getelementptr (i8, ptr @later, i64 1)
@chosen = ifunc void (), ptr @choose

declare !note !0 i32 @printf(ptr noundef captures(none) readonly, ...) nofree memory(read, argmem: readwrite)
declare i32 @personality(...)
declare fastcc void @by_value(ptr byval(%pair) align 2, i8 signext)

define ptr @choose() section ".text.x" align 32 gc "shadow-stack" {
  ret ptr null
}

define noundef range(i8 -3, 100) i8 @arithmetic(i8 %a, i8 noundef %"b b", <2 x i8> %v, float nofpclass(nan inf) %f) #0 {
  %1 = add nuw nsw i8 %a, -128
  %2 = or disjoint i8 %1, %"b b"
  %3 = sdiv exact i8 %2, 3
  %4 = icmp samesign ult i8 %3, 7
  %5 = zext nneg i8 %3 to i37
  %6 = trunc nuw i37 %5 to i8
  %7 = select i1 %4, i8 %6, i8 undef, !prof !{!"branch_weights", i32 1, i32 9}
  %8 = freeze i8 %7
  %splat = xor <2 x i8> %v, splat (i8 -1)
  %mixed = shl <2 x i8> %splat, <i8 1, i8 poison>
  %shuffled = shufflevector <2 x i8> %mixed, <2 x i8> zeroinitializer, <3 x i32> <i32 3, i32 poison, i32 0>
  %put = insertelement <3 x i8> %shuffled, i8 %8, i32 1
  %got = extractelement <3 x i8> %put, i8 %a
  %scalable = add <vscale x 2 x i8> splat (i8 2), zeroinitializer
  %broadcast = shufflevector <vscale x 2 x i8> %scalable, <vscale x 2 x i8> poison, <vscale x 4 x i32> zeroinitializer
  %neg = fneg fast float %f
  %sum = fadd nnan nsz float %neg, -0.0
  %less = fcmp ninf ult float %sum, 1.0e+10
  %bits = bitcast float %sum to <4 x i8>
  %checked = tail call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %got, i8 1)
  %changed = insertvalue { i8, i1 } %checked, i1 %less, 1
  %value = extractvalue { i8, i1 } %changed, 0
  %absolute = call i8 @llvm.abs.i8(i8 %value, i1 true)
  ret i8 %absolute
}

define void @memory(ptr %p, i64 %n, ...) {
entry:
  %slot = alloca %list, align 8
  %many = alloca i64, i64 %n
  call void @llvm.lifetime.start.p0(ptr %slot)
  %field = getelementptr inbounds %list, ptr %slot, i64 0, i32 0, i32 1, i64 %n
  %each = getelementptr nusw i8, ptr %p, <2 x i64> <i64 0, i64 1>
  store volatile i16 1, ptr %field, align 1
  %ranged = load i32, ptr %p, !range !{i32 0, i32 5}, !noundef !{}
  %atomic = load atomic volatile i32, ptr %p syncscope("singlethread") acquire, align 4
  store atomic i32 %atomic, ptr %p release, align 4
  %old = atomicrmw volatile umax ptr %p, i32 %ranged monotonic
  %pair = cmpxchg weak ptr %p, i32 %old, i32 0 acq_rel acquire, align 8
  fence seq_cst
  %next = va_arg ptr %p, double
  %far = addrspacecast ptr %p to ptr addrspace(1)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4), "nonnull"(ptr %p) ]
  call fastcc void @by_value(ptr byval(%pair) align 2 %slot, i8 signext 1) nounwind
  %count = call i32 (ptr, ...) @printf(ptr @text, double %next)
  %answer = call i32 asm sideeffect "mov $1, $0 # ;", "=r,r"(i32 %count)
  call void %p(ptr addrspace(1) %far)
  ret void
}

define i32 @control(i32 %x) personality ptr @personality {
entry:
  switch i32 %x, label %loop [
    i32 0, label %done
    i32 1, label %done
    i32 2, label %computed
  ]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %"went on" ]
  %next = invoke i32 @control(i32 %i) to label %"went on" unwind label %caught
"went on":
  %again = icmp ne i32 %next, 0
  br i1 %again, label %loop, label %done, !llvm.loop !1
caught:
  %thrown = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @text]
  resume { ptr, i32 } %thrown
computed:
  indirectbr ptr blockaddress(@control, %jumped), [label %jumped]
jumped:
  callbr void asm "", "!i"() to label %never [label %never2]
never:
  unreachable
never2:
  unreachable
dead:
  %self = add i32 %self, %i
  br label %done
done:
  %result = phi i32 [ 1, %entry ], [ 1, %entry ], [ %next, %"went on" ], [ %self, %dead ]
  ret i32 %result
}

define void @funclets() personality ptr @personality {
  invoke void @funclets() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %clean
handler:
  %pad = catchpad within %switch [ptr null, i32 64]
  catchret from %pad to label %done
clean:
  %cleaning = cleanuppad within none []
  cleanupret from %cleaning unwind to caller
done:
  ret void
}

define i32 @debugged(i32 %x) !dbg !6 {
  %slot = alloca i32, align 4, !DIAssignID !10
    #dbg_assign(i32 poison, !8, !DIExpression(), !10, ptr %slot, !DIExpression(), !9)
    #dbg_value(i32 %y, !8, !DIExpression(), !9)
  %y = add i32 %x, 1, !dbg !9
    #dbg_value(!DIArgList(i32 %x, i32 %y), !8, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !9)
    #dbg_label(!11, !9)
  ret i32 %y, !dbg !9
}

attributes #0 = { nounwind alignstack=16 uwtable(sync) "frame-pointer"="all" "no-value" }
attributes #1 = { "bss-section"="b" }

!llvm.dbg.cu = !{!3}
!llvm.module.flags = !{!5}

!0 = !{ptr @table, !"note", null}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = distinct !DICompileUnit(language: DW_LANG_C99, file: !4, emissionKind: FullDebug)
!4 = !DIFile(filename: "a.c", directory: "C:\5Csrc")
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = distinct !DISubprogram(name: "debugged", file: !4, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocalVariable(name: "y", scope: !6, file: !4, line: 2, type: !7)
!9 = !DILocation(line: 2, column: 3, scope: !6)
!10 = distinct !DIAssignID()
!11 = !DILabel(scope: !6, name: "out", file: !4, line: 3)
