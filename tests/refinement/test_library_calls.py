import pytest

import irfuzz

DECLARATIONS = "declare ptr @malloc(i64)\ndeclare void @free(ptr)\ndeclare ptr @strcpy(ptr, ptr)\n"
COPY = "call ptr @strcpy(ptr %p, ptr %q)"
MOVE = "call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 3, i1 false)"


def function(body):
    return f"{DECLARATIONS}define i1 @f(ptr %p, ptr %q, i64 %size, i1 %c) {{\n{body.replace('; ', chr(10))}\n}}"


def test_an_allocation_too_large_to_succeed_may_still_be_optimized_away():
    source = "%block = call ptr @malloc(i64 %size); %failed = icmp eq ptr %block, null; ret i1 %failed"
    irfuzz.assert_refines(function(source), function("ret i1 false"))


@pytest.mark.parametrize("call", [COPY, MOVE, "call void @free(ptr %p)"])
def test_a_call_that_breaks_its_attributes_is_undefined(call):
    def guarded(taken):
        return function(f"br i1 %c, label %t, label %e; t:; {taken}; ret i1 true; e:; ret i1 false")

    irfuzz.assert_refines(guarded(f"{call} memory(none)"), guarded(""))
    true = call.replace("ptr %p", "ptr writeonly %p").replace("ptr %q", "ptr readonly %q")
    irfuzz.assert_refines(guarded(call), guarded(f"{true} memory(argmem: readwrite)"))
    with pytest.raises(AssertionError, match="undefined behaviour"):
        irfuzz.assert_refines(guarded(call), guarded(call.replace("ptr %p", "ptr readonly %p")))


@pytest.mark.parametrize("type", ["half", "float", "double"])
def test_pow_with_one_half_is_not_sqrt(type):
    power = f"%r = call {type} @llvm.pow({type} 0xFFF0000000000000, {type} 0.5)"
    source = function(f"{power}; %is_number = fcmp ord {type} %r, 0.0; ret i1 %is_number")
    irfuzz.assert_refines(source, function("ret i1 true"))


def test_an_access_that_is_aligned_by_luck_may_be_undefined():
    slot = "%s = alloca [8 x i32], align {}; %at = getelementptr i8, ptr %s, i64 4; store i1 %c, ptr %at, align 8"
    source, target = (function(f"{slot.format(align)}; ret i1 %c") for align in (4, 16))
    with pytest.raises(AssertionError, match="aligned only by where its object happens to lie"):
        irfuzz.assert_refines(source, target)


def test_a_nofree_call_may_not_free_what_its_caller_allocated():
    def guarded(taken):
        return function(f"br i1 %c, label %t, label %e; t:; {taken}; e:; ret i1 false")

    frees = "%block = call ptr @malloc(i64 1); store i8 0, ptr %block; call void @free(ptr %block) nofree; ret i1 true"
    irfuzz.assert_refines(guarded(frees), guarded("unreachable"))


def test_an_offset_from_null_may_be_called_noalias():
    source = "define ptr @f(i8 %a) {\n %p = getelementptr i32, ptr null, i8 %a\n ret ptr %p\n}"
    irfuzz.assert_refines(source, source.replace("define ptr", "define noalias ptr"))
