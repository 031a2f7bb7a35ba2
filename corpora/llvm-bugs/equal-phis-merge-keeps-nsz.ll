; A phi is replaced by an equal one that has `nsz`.
; pass: opt:instcombine
; kind: miscompile
; releases: 14 19 22
; severity: corner
; needs: nsz

define float @f(i1 %a, float %b, float %c) {
entry:
  br i1 %a, label %b1, label %b2

b1:
  br label %b2

b2:
  %v1 = phi float [ %c, %b1 ], [ %b, %entry ]
  %v2 = phi nsz float [ %c, %b1 ], [ %b, %entry ]
  %v3 = fadd float %v2, %v1
  ret float %v3
}
