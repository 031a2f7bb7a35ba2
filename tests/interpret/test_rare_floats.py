"""Arithmetic on the formats that NumPy lacks, against LLVM's own, which its constant folder shows."""

import re
import subprocess

import pytest

from irfuzz import ir
from irfuzz.check.refinement.examination import refines
from irfuzz.interpret import make_inputs

SUFFIXES = {"float": "f32", "bfloat": "bf16", "x86_fp80": "f80", "fp128": "f128"}
# T is the type, and A, B and C are numbers of it.
OPERATIONS = [
    *(("T", f"{opcode} T A, B") for opcode in ("fadd", "fsub", "fmul", "fdiv", "frem")),
    *(("T", f"call T @llvm.{name}(T A, T B)") for name in ("minimum", "maximum")),
    *(("T", f"call T @llvm.ldexp(T A, i32 {power})") for power in (3, -120, -16400)),
    ("T", "call T @llvm.fma(T A, T B, T C)"),
    ("{T, i32}", "call {T, i32} @llvm.frexp(T A)"),
    ("i1", "fcmp ult T A, B"),
    ("i1", "call i1 @llvm.is.fpclass(T A, i32 394)"),
    ("i70", "fptosi T A to i70"),
    ("i32", "fptoui T A to i32"),
    ("T", "sitofp i128 N to T"),
    ("float", "CONVERT T A to float"),
]


@pytest.mark.parametrize("name", ["bfloat", "x86_fp80", "fp128"])
def test_each_operation_gives_what_llvm_folds_it_to(tool, name):
    type = ir.types.FLOAT_TYPES[name]
    sampled = ir.parse(f"define void @f({name} %a, {name} %b, {name} %c, i128 %n) {{\nret void\n}}").function("f")
    *floats, integers = (value.bits.tolist() for value in make_inputs([sampled], 40, plain=True).args)
    bodies = []
    for *numbers, integer in zip(*floats, integers, strict=True):
        words = {"CONVERT": "fpext" if type.width < 32 else "fptrunc", "T": name, "N": str(integer)}
        words |= {
            letter: str(ir.const_float_bits(type, bits)).split()[-1]
            for letter, bits in zip("ABC", numbers, strict=True)
        }
        for result, operation in OPERATIONS:
            body = f"{result} @f{len(bodies)}() {{\n%r = {operation}\nret {result} %r\n}}"
            bodies.append("define " + re.sub(r"\b[A-Z]+\b", lambda word: words[word[0]], body))  # noqa: B023
    text = "\n".join(bodies)
    source, target = (
        ir.parse(subprocess.check_output([tool("opt-22"), "-S", f"-passes={passes}"], input=text, text=True))
        for passes in ("verify", "instsimplify")
    )
    folded = [each for each in target.definitions if each.entry.first is each.entry.last]
    verdicts = {
        str(source.function(each.name)) + str(each): refines(source.function(each.name), each) for each in folded
    }
    assert len(folded) > 0.9 * len(bodies)
    assert [text for text, verdict in verdicts.items() if not verdict.status.found_no_difference] == []


@pytest.mark.parametrize("name", ["bfloat", "x86_fp80", "fp128"])
@pytest.mark.parametrize("operation", ["floor", "ceil", "trunc", "round", "rint", "sqrt"])
def test_what_llvm_does_not_fold_agrees_with_a_format_of_numpy(name, operation):
    """One of the two has over twice the other's precision, so computing in it changes no result."""
    narrow, wide = (name, "float") if name == "bfloat" else ("float", name)
    declared = "\n".join(f"declare {type} @llvm.{operation}.{SUFFIXES[type]}({type})" for type in (narrow, wide))
    bodies = (
        f"%r = call {narrow} @llvm.{operation}.{SUFFIXES[narrow]}({narrow} %x)",
        f"%w = fpext {narrow} %x to {wide}\n%v = call {wide} @llvm.{operation}.{SUFFIXES[wide]}({wide} %w)\n"
        f"%r = fptrunc {wide} %v to {narrow}",
    )
    texts = (f"{declared}\ndefine {narrow} @f({narrow} %x) {{\n{body}\nret {narrow} %r\n}}" for body in bodies)
    assert refines(*(ir.parse(text).function("f") for text in texts)).word == "ok"
