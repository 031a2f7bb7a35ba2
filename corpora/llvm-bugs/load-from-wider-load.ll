; A load is replaced by part of a wider one, so poison spreads from the other bytes.
; pass: opt:gvn
; kind: miscompile
; releases: 14 19 22
; severity: poison

define <2 x i1> @f(ptr %a, <2 x i8> %b, <2 x i8> %c) {
entry:
  store <2 x i8> %b, ptr %a, align 4
  %v1 = load <2 x i16>, ptr %a, align 8
  %v2 = load <2 x i8>, ptr %a, align 4
  %v3 = icmp eq <2 x i8> %c, %v2
  %v4 = trunc <2 x i16> %v1 to <2 x i1>
  %v5 = add <2 x i1> %v3, %v4
  ret <2 x i1> %v5
}
