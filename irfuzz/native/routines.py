"""The runtime routines that back ends call most, as IR, so that no library for the target need be installed.

llvmlite compiles them for a processor that has the instructions, whichever `llc` is under test.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from irfuzz.llvm import library
from irfuzz.native.architectures import Architecture
from irfuzz.native.backend import FloatAbi

_TYPES = {"sf": "float", "df": "double", "si": "i32", "di": "i64", "ti": "i128", "f": "float", "": "double"}
_SUFFIX = {"float": "f32", "double": "f64"}
_TWO_TO_64 = "0x43F0000000000000"

# A result type, the parameters, and the body.
_Routine = tuple[str, str, str]


def _arithmetic(operation: str, mode: str) -> _Routine:
    t = _TYPES[mode]
    return t, f"{t} %a, {t} %b", f"%r = f{operation} {t} %a, %b; ret {t} %r"


def _comparison(test: str, mode: str) -> _Routine:
    t = _TYPES[mode]
    less, more = {"unord": ("false", "uno"), "gt": ("ult", "ogt"), "ge": ("ult", "ogt")}.get(test, ("olt", "ugt"))
    body = f"%less = fcmp {less} {t} %a, %b; %more = fcmp {more} {t} %a, %b; %rest = zext i1 %more to i64; "
    return "i64", f"{t} %a, {t} %b", body + "%r = select i1 %less, i64 -1, i64 %rest; ret i64 %r"


def _to_integer(unsigned: str, mode: str, integer: str) -> _Routine:
    t, i = _TYPES[mode], _TYPES[integer]
    if integer != "ti":
        return f"signext {i}", f"{t} %a", f"%r = fpto{'u' if unsigned else 's'}i {t} %a to {i}; ret {i} %r"
    body = f"""%x = {"fpext" if mode == "sf" else "bitcast"} {t} %a to double
        %size = call double @llvm.fabs.f64(double %x); %scaled = fdiv double %size, {_TWO_TO_64}
        %high = fptoui double %scaled to i64; %whole = uitofp i64 %high to double
        %taken = fmul double %whole, {_TWO_TO_64}; %rest = fsub double %size, %taken; %low = fptoui double %rest to i64
        %high.wide = zext i64 %high to i128; %low.wide = zext i64 %low to i128; %top = shl i128 %high.wide, 64
        %plus = or i128 %top, %low.wide; %minus = sub i128 0, %plus; %is.minus = fcmp olt double %x, 0.0
        %r = select i1 %is.minus, i128 %minus, i128 %plus; ret i128 %r"""
    return i, f"{t} %a", body


def _from_integer(unsigned: str, integer: str, mode: str) -> _Routine:
    t, i = _TYPES[mode], _TYPES[integer]
    if integer != "ti":
        return t, f"{i} %a", f"%r = {'u' if unsigned else 's'}itofp {i} %a to {t}; ret {t} %r"
    # The top 64 bits round as all would, if the last of them says whether any below is set.
    body = f"""%is.minus = icmp {"ult" if unsigned else "slt"} i128 %a, 0; %negated = sub i128 0, %a
        %size = select i1 %is.minus, i128 %negated, i128 %a; %top = lshr i128 %size, 64; %high = trunc i128 %top to i64
        %zeros = call i64 @llvm.ctlz.i64(i64 %high, i1 false); %by = sub i64 64, %zeros; %shift = zext i64 %by to i128
        %kept = lshr i128 %size, %shift; %back = shl i128 %kept, %shift; %lost = icmp ne i128 %back, %size
        %word = trunc i128 %kept to i64; %sticky = zext i1 %lost to i64; %odd = or i64 %word, %sticky
        %rounded = uitofp i64 %odd to {t}; %biased = add i64 %by, 1023; %bits = shl i64 %biased, 52
        %power = bitcast i64 %bits to double; %scale = {"fptrunc" if mode == "sf" else "bitcast"} double %power to {t}
        %plus = fmul {t} %rounded, %scale; %minus = fneg {t} %plus
        %r = select i1 %is.minus, {t} %minus, {t} %plus; ret {t} %r"""
    return t, f"{i} %a", body


def _from_half(mode: str, as_float: bool) -> _Routine:
    t, given = _TYPES[mode], "float" if as_float else "i32"
    body = f"""%word = bitcast {given} %a to i32; %bits = trunc i32 %word to i16; %half = bitcast i16 %bits to half
        %float = fpext half %half to float; %r = {"fpext" if mode == "df" else "bitcast"} float %float to {t}"""
    return t, f"{given} %a", f"{body}; ret {t} %r"


def _to_16_bits(mode: str, format: str) -> _Routine:
    """Releases differ on which register has the result, so both do."""
    body = "%float = bitcast float %a to float"
    if mode == "df":  # round to odd, so that rounding twice does no harm
        body = """%near = fptrunc double %a to float; %back = fpext float %near to double
            %size = call double @llvm.fabs.f64(double %a); %back.size = call double @llvm.fabs.f64(double %back)
            %grew = fcmp ogt double %back.size, %size; %lost = fcmp one double %back, %a
            %near.bits = bitcast float %near to i32; %step = sext i1 %grew to i32; %cut = add i32 %near.bits, %step
            %sticky = zext i1 %lost to i32; %odd = or i32 %cut, %sticky; %float = bitcast i32 %odd to float"""
    if format == "hf":
        body += "; %half = fptrunc float %float to half; %bits = bitcast half %half to i16"
        body += "; %word = zext i16 %bits to i32"
    else:
        body += """; %all = bitcast float %float to i32; %top = lshr i32 %all, 16; %last = and i32 %top, 1
            %bias = add i32 %last, 32767; %sum = add i32 %all, %bias; %rounded = lshr i32 %sum, 16
            %is.nan = fcmp uno float %float, 0.0; %word = select i1 %is.nan, i32 32704, i32 %rounded"""
    body += """; %long = zext i32 %word to i64; %box = or i32 %word, -65536; %boxed = bitcast i32 %box to float
        %one = insertvalue { i64, float } undef, i64 %long, 0; %r = insertvalue { i64, float } %one, float %boxed, 1
        ret { i64, float } %r"""
    return "{ i64, float }", f"{_TYPES[mode]} %a", body


def _integer(operation: str, mode: str) -> _Routine:
    t = _TYPES[mode]
    opcode = {"div": "sdiv", "mod": "srem", "umod": "urem"}.get(operation, operation)
    if mode != "ti" or opcode == "mul":
        return f"signext {t}", f"{t} %a, {t} %b", f"%r = {opcode} {t} %a, %b; ret {t} %r"
    widen = f"{opcode[0].replace('u', 'z')}ext"  # past 128 bits, LLVM writes out the division
    body = f"%x = {widen} i128 %a to i192; %y = {widen} i128 %b to i192; %z = {opcode} i192 %x, %y"
    return t, "i128 %a, i128 %b", f"{body}; %r = trunc i192 %z to i128; ret i128 %r"


def _shift(operation: str) -> _Routine:
    body = f"%by = zext i32 %b to i128; %r = {operation.replace('ashl', 'shl')} i128 %a, %by; ret i128 %r"
    return "i128", "i128 %a, i32 %b", body


def _math(name: str, mode: str) -> _Routine:
    t = _TYPES[mode]
    count = {"fma": 3, "copysign": 2}.get(name, 1 + name.startswith(("fmin", "fmax")))
    intrinsic = {"fmin": "minnum", "fmax": "maxnum", "nearbyint": "rint"}.get(
        name, re.sub(r"^f(?=m..imum)|_", "", name)
    )
    params = ", ".join(f"{t} %{letter}" for letter in "abc"[:count])
    return t, params, f"%r = call {t} @llvm.{intrinsic}.{_SUFFIX[t]}({params}); ret {t} %r"


def _remainder(mode: str) -> _Routine:
    """Long division: each subtraction is of a number within a factor of two, and so exact."""
    t = _TYPES[mode]
    s = _SUFFIX[t]
    body = f"""start:; %x = call {t} @llvm.fabs.{s}({t} %a); %y = call {t} @llvm.fabs.{s}({t} %b)
        %is.finite = fcmp olt {t} %x, 0x7FF0000000000000; %divides = fcmp ogt {t} %y, 0.0
        %is.number = and i1 %is.finite, %divides; br i1 %is.number, label %up, label %nan
        nan:; ret {t} 0x7FF8000000000000
        up:; %low = phi {t} [ %y, %start ], [ %twice, %up ]; %twice = fadd {t} %low, %low
        %fits = fcmp ole {t} %twice, %x; br i1 %fits, label %up, label %down
        down:; %part = phi {t} [ %low, %up ], [ %half, %down ]; %left = phi {t} [ %x, %up ], [ %rest, %down ]
        %less = fsub {t} %left, %part; %goes = fcmp oge {t} %left, %part; %rest = select i1 %goes, {t} %less, {t} %left
        %half = fmul {t} %part, 0.5; %more = fcmp ogt {t} %part, %y; br i1 %more, label %down, label %done
        done:; %r = call {t} @llvm.copysign.{s}({t} %rest, {t} %a); ret {t} %r"""
    return t, f"{t} %a, {t} %b", body


def _scaling(mode: str) -> _Routine:
    """In three steps. The first two stop short of the denormals unless the last goes past them, so one step rounds."""
    t, down = _TYPES[mode], 53 - 1022
    body = f"%x0 = {'fpext' if mode else 'bitcast'} {t} %a to double; %n0 = sext i32 %b to i64"
    for step in range(3):
        least = -1022 if step == 2 else down
        body += f"""; %low{step} = icmp slt i64 %n{step}, -1022; %high{step} = icmp sgt i64 %n{step}, 1023
            %else{step} = select i1 %high{step}, i64 1023, i64 {f"%n{step}" if step == 2 else 0}
            %by{step} = select i1 %low{step}, i64 {least}, i64 %else{step}; %n{step + 1} = sub i64 %n{step}, %by{step}
            %biased{step} = add i64 %by{step}, 1023; %bits{step} = shl i64 %biased{step}, 52
            %power{step} = bitcast i64 %bits{step} to double; %x{step + 1} = fmul double %x{step}, %power{step}"""
    return t, f"{t} %a, i32 %b", f"{body}; %r = {'fptrunc' if mode else 'bitcast'} double %x3 to {t}; ret {t} %r"


def _bytewise(name: str) -> _Routine:
    is_comparison, second = name.endswith("cmp"), "i8" if name == "memset" else "ptr"
    result = "signext i32" if is_comparison else "ptr"
    backwards = "icmp ugt ptr %a, %b" if name == "memmove" else "icmp ne i64 0, 0"
    fetch = "%y = bitcast i8 %b to i8"
    if name != "memset":
        fetch = "%from = getelementptr i8, ptr %b, i64 %at; %y = load i8, ptr %from"
    step, end = "store i8 %y, ptr %to; br label %test", "ret ptr %a"
    if is_comparison:
        step = """%x = load i8, ptr %to; %same = icmp eq i8 %x, %y; br i1 %same, label %test, label %differ
            differ:; %less = icmp ult i8 %x, %y; %r = select i1 %less, i32 -1, i32 1; ret i32 %r"""
        end = "ret i32 0"
    body = f"""start:; %backwards = {backwards}; br label %test
        test:; %i = phi i64 [ 0, %start ], [ %next, %step ]; %more = icmp ult i64 %i, %n
        br i1 %more, label %step, label %done
        step:; %next = add i64 %i, 1; %mirrored = sub i64 %n, %next; %at = select i1 %backwards, i64 %mirrored, i64 %i
        %to = getelementptr i8, ptr %a, i64 %at; {fetch}; {step}
        done:; {end}"""
    return result, f"ptr %a, {second} %b, i64 %n", body


def _atomic(operation: str, size: str) -> _Routine:
    """As plain accesses, which one thread cannot tell from them."""
    t = f"i{8 * int(size)}"
    load = f"%old = load {t}, ptr %p"
    if operation == "load":
        return t, "ptr %p", f"{load}; ret {t} %old"
    if operation == "compare_exchange":
        body = f"""{load}; %expected = load {t}, ptr %e; store {t} %old, ptr %e; %r = icmp eq {t} %old, %expected
            %new = select i1 %r, {t} %b, {t} %old; store {t} %new, ptr %p; ret i1 %r"""
        return "zeroext i1", f"ptr %p, ptr %e, {t} %b", body
    opcode = operation.removeprefix("fetch_")
    new = f"%new = {opcode} {t} %old, %b" if opcode != operation else f"%new = bitcast {t} %b to {t}"
    new = f"%both = and {t} %old, %b; %new = xor {t} %both, -1" if opcode == "nand" else new
    return t, f"ptr %p, {t} %b", f"{load}; {new}; store {t} %new, ptr %p; ret {t} %old"


def _outlined_atomic(operation: str, size: str) -> _Routine:
    """AArch64's, which take the address last."""
    t = f"i{8 * int(size)}"
    new = {
        "cas": f"%same = icmp eq {t} %old, %a; %new = select i1 %same, {t} %b, {t} %old",
        "swp": f"%new = bitcast {t} %a to {t}",
        "ldclr": f"%kept = xor {t} %a, -1; %new = and {t} %old, %kept",
    }.get(operation) or f"%new = {operation[2:].replace('eor', 'xor').replace('set', 'or')} {t} %old, %a"
    params = f"{t} %a, " + f"{t} %b, " * (operation == "cas") + "ptr %p"
    return f"zeroext {t}", params, f"%old = load {t}, ptr %p; {new}; store {t} %new, ptr %p; ret {t} %old"


_MATH = "floor|ceil|trunc|rint|nearbyint|round|roundeven|sqrt|fabs|copysign|fma|fm(?:in|ax)(?:imum(?:_num)?)?"
_WRITERS: dict[str, Callable[..., _Routine]] = {
    r"__(add|sub|mul|div)([sd]f)3": _arithmetic,
    r"__(eq|ne|lt|le|gt|ge|unord)([sd]f)2": _comparison,
    r"__fix(uns|)([sd]f)([sdt]i)": _to_integer,
    r"__float(un|)([sdt]i)([sd]f)": _from_integer,
    r"__extendsfdf2": lambda: ("double", "float %a", "%r = fpext float %a to double; ret double %r"),
    r"__truncdfsf2": lambda: ("float", "double %a", "%r = fptrunc double %a to float; ret float %r"),
    r"__gnu_h2f_ieee": lambda: _from_half("sf", as_float=False),
    r"__gnu_f2h_ieee": lambda: _to_16_bits("sf", "hf"),
    r"__trunc([sd]f)([hb]f)2": _to_16_bits,
    r"__(u?div|u?mod|mul)([sdt]i)3": _integer,
    r"__(ashl|lshr|ashr)ti3": _shift,
    rf"({_MATH})(f?)": _math,
    r"fmod(f?)": _remainder,
    r"ldexp(f?)": _scaling,
    r"(memcpy|memmove|memset|memcmp|bcmp)": _bytewise,
    r"__atomic_(load|store|exchange|compare_exchange|fetch_(?:add|sub|n?and|x?or))_(1|2|4|8|16)": _atomic,
    r"__aarch64_(cas|swp|ldadd|ldclr|ldeor|ldset)(1|2|4|8|16)_\w+": _outlined_atomic,
}


@cache
def routine_text(name: str, half_as_float: bool = True) -> str:
    """Its definition, or "" if irfuzz has none."""
    writers = _WRITERS | {r"__extendhf([sd]f)2": lambda mode: _from_half(mode, half_as_float)}
    for pattern, write in writers.items():
        if found := re.fullmatch(pattern, name):
            result, params, body = write(*found.groups())
            lines = "".join(f"  {line}\n" for line in re.split(r"\s*[;\n]\s*", body))
            return f"define {result} @{name}({params}) nounwind {{\n{lines}}}\n"
    return ""


@cache
def routine_object(name: str, architecture: Architecture, abi: FloatAbi) -> bytes:
    llvm = library.binding()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(f"{architecture.name}-unknown-linux-gnu").create_target_machine(
        features=architecture.routine_features, opt=1, reloc="pic", codemodel="small", abiname=abi.name
    )
    with library.read(routine_text(name, abi.half_as_float)) as module:
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        return bytes(machine.emit_object(module))
