; Pointers of several widths, one of them with a narrower index.
target datalayout = "e-p:64:64-p1:16:16-p3:32:32-p5:32:32-p7:64:64:64:32-A5"

@shared = addrspace(3) global [8 x i32] zeroinitializer

define i32 @round_trip(ptr addrspace(3) %p, i64 %i) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %at = getelementptr inbounds i32, ptr %flat, i64 %i
  %back = addrspacecast ptr %at to ptr addrspace(3)
  store i32 1, ptr addrspace(3) %back
  %r = load i32, ptr addrspacecast (ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @shared, i32 2) to ptr)
  ret i32 %r
}

define i16 @private_slot(i16 %x, ptr %out) {
  %slot = alloca i16, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  store i16 %x, ptr %flat
  store ptr %flat, ptr %out
  %r = load i16, ptr addrspace(5) %slot
  ret i16 %r
}

define i64 @distance(ptr addrspace(1) %p, i64 %i) {
  %q = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %a = ptrtoint ptr addrspace(1) %q to i16
  %b = ptrtoint ptr addrspace(1) %p to i16
  %d = sub i16 %a, %b
  %r = sext i16 %d to i64
  ret i64 %r
}

define i1 @ordered(ptr addrspace(7) %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i16, ptr addrspace(7) %p, i64 %i
  %b = getelementptr inbounds i16, ptr addrspace(7) %p, i64 %j
  %r = icmp ult ptr addrspace(7) %a, %b
  ret i1 %r
}

define i8 @stored(ptr %table) {
  %p = load ptr addrspace(3), ptr %table
  %q = getelementptr i8, ptr addrspace(3) %p, i64 4294967297
  store i8 5, ptr addrspace(3) %q
  %r = load i8, ptr addrspace(3) %q
  ret i8 %r
}
