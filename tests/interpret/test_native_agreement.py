"""Intrinsics on plain values, held against what LLVM's JIT makes the processor compute."""

import random
import re
import subprocess
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.interpret import run_program

TRIALS = 6
FLOATS = [1.0, -1.0, 0.5, -0.5, 1.5, 2.5, -3.5, 0.75, 7.0, -200.25, 300.0, 65504.0, 2.0**-14]
B, W, D, Q, F = "<16 x i8>", "<8 x i16>", "<4 x i32>", "<2 x i64>", "<4 x float>"
WIDE_B, WIDE_W, WIDE_D = "<32 x i8>", "<16 x i16>", "<8 x i32>"


def calls(template, names, result, *params):
    """A parameter is a type, whose values are drawn, or a whole argument."""
    return [pytest.param(name, result, params, id=name) for name in map(template.format, names.split())]


PORTABLE = [
    *calls("{}.v4i32", "smin smax umin umax", D, D, D),
    *calls("{}.v4i32", "bswap bitreverse ctpop vector.reverse", D, D),
    *calls("{}.v4i32.v4i32", "ucmp scmp", D, D, D),
    *calls("{}.with.overflow.v4i32", "uadd sadd usub ssub umul smul", f"{{{D}, <4 x i1>}}", D, D),
    *calls("vector.reduce.{}.v4i32", "add mul and or xor smin smax umin umax", "i32", D),
    *calls("vector.reduce.{}.v4f32", "fadd fmul", "float", "float", F),
    *calls("vector.reduce.{}.v4f32", "fmin fmax fminimum fmaximum", "float", F),
    *calls("vector.{}.v4i32.v2i32", "insert", D, D, "<2 x i32>", "i64 2"),
    *calls("vector.{}.v2i32.v4i32", "extract", "<2 x i32>", D, "i64 2"),
    *calls("{}.v4i32", "stepvector", D),
    *calls("{}.v4f32", "fabs floor ceil trunc rint nearbyint round roundeven canonicalize", F, F),
    *calls("{}.v4f32", "copysign minnum maxnum minimum maximum minimumnum maximumnum", F, F, F),
    *calls("{}.v4f32", "fma", F, F, F, F),
    *calls("{}.f32", "sqrt", "float", "float 2.0"),
    *calls("{}.f32.i32", "ldexp", "float", "float", "i32 -140"),
    *calls("{}.v4f32", "is.fpclass", "<4 x i1>", F, "i32 8"),
    *calls("{}.sat.v4i8.v4f32", "fptoui fptosi", "<4 x i8>", F),
]
X86 = [
    *(
        call
        for letter, type in {"w": W, "d": D, "q": Q}.items()
        for shifts in ["psll psrl" if letter == "q" else "psll psrl psra"]
        for call in (
            *calls(f"x86.sse2.{{}}i.{letter}", shifts, type, type, "i32"),
            *calls(f"x86.sse2.{{}}.{letter}", shifts, type, type, f"{type} count"),
        )
    ),
    *calls("x86.avx2.{}v.d", "psll psrl psra", D, D, D),
    *calls("x86.sse2.{}", "pavg.w pmulh.w pmulhu.w", W, W, W),
    *calls("x86.{}", "sse2.pavg.b ssse3.psign.b.128 ssse3.pshuf.b.128", B, B, B),
    *calls("x86.ssse3.{}.128", "psign.w phadd.w phsub.w phadd.sw phsub.sw pmul.hr.sw", W, W, W),
    *calls("x86.ssse3.{}.128", "psign.d phadd.d phsub.d", D, D, D),
    *calls("x86.sse2.{}.128", "packsswb packuswb", B, W, W),
    *calls("x86.{}", "sse2.packssdw.128 sse41.packusdw", W, D, D),
    *calls("x86.{}", "sse2.pmadd.wd", D, W, W),
    *calls("x86.{}", "ssse3.pmadd.ub.sw.128", W, B, B),
    *calls("x86.avx2.{}", "phadd.w phsub.sw", WIDE_W, WIDE_W, WIDE_W),
    *calls("x86.avx2.{}", "packssdw packusdw", WIDE_W, WIDE_D, WIDE_D),
    *calls("x86.avx2.{}", "pshuf.b", WIDE_B, WIDE_B, WIDE_B),
]


def argument(draw, param):
    match = re.fullmatch(r"(<(\d+) x )?(i(\d+)|float)>?( count)?", param)
    if match is None:
        return param
    _, count, scalar, width, is_count = match.groups()

    def number():
        if width is None:
            return f"{draw.choice(FLOATS):.20e}"
        sign = 1 << (int(width) - 1)
        return draw.choice([draw.randrange(int(width) + 4), draw.randrange(-sign, sign), -sign, sign - 1, -1])

    if count is None:
        return f"{scalar} {number()}"
    if is_count:  # of a shift, in the low 64 bits
        values = [draw.randrange(int(width) + 4), *[0] * (int(count) // 2 - 1), *[9] * (int(count) // 2)]
    else:
        values = [number() for _ in range(int(count))]
    return f"<{count} x {scalar}> <{', '.join(f'{scalar} {value}' for value in values)}>"


def program(name, result, params):
    """Prints the bytes of the result, for a few sets of arguments."""
    draw = random.Random(name)
    trials = [[argument(draw, param) for param in params] for _ in range(TRIALS)]
    types = [re.match(r"<.*?>|\S+", each)[0] for each in trials[0]]
    members = result.strip("{}").split(", ")
    lines = ["%p = alloca [4 x i64], align 32"]
    for trial, args in enumerate(trials):
        lines.append(f"%r{trial} = call {result} @llvm.{name}({', '.join(args)})")
        for index, member in enumerate(members):
            value = f"%r{trial}"
            if len(members) > 1:
                lines.append(f"{value}.{index} = extractvalue {result} {value}, {index}")
                value += f".{index}"
            if member == "<4 x i1>":
                lines.append(f"{value}.wide = zext {member} {value} to {D}")
                member, value = D, f"{value}.wide"
            lines += ["store [4 x i64] zeroinitializer, ptr %p", f"store {member} {value}, ptr %p"]
            lines.append("call void @show(ptr %p)")
    words = "\n".join(f"%w{n} = extractelement <4 x i64> %v, i32 {n}" for n in range(4))
    body = "\n".join(lines)
    return f"""
        @format = constant [18 x i8] c"%lx %lx %lx %lx \\0A\\00"
        declare i32 @printf(ptr, ...)
        declare {result} @llvm.{name}({", ".join(types)})
        define void @show(ptr %p) {{
          %v = load <4 x i64>, ptr %p
          {words}
          call i32 (ptr, ...) @printf(ptr @format, i64 %w0, i64 %w1, i64 %w2, i64 %w3)
          ret void
        }}
        define i32 @main() {{
          {body}
          ret i32 0
        }}"""


@pytest.mark.parametrize(("name", "result", "params"), PORTABLE + X86)
def test_an_intrinsic_computes_what_native_code_does(tool, name, result, params):
    if name.startswith("x86.") and "avx2" not in Path("/proc/cpuinfo").read_text():
        pytest.skip("the processor lacks AVX2")
    text = program(name, result, params)
    native = subprocess.run([tool("lli-22")], input=text.encode(), capture_output=True, check=True).stdout
    assert run_program(ir.parse(text).function("main")).output == native
