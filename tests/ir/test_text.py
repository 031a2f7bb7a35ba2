"""Parsing and printing, with real LLVM as the judge."""

import re
import struct
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.generate import case_bytes, generate, load_strategy, strategy_names
from irfuzz.llvm import binding

SYNTAX = (Path(__file__).parent / "syntax.ll").read_text()


def through_llvm(text):
    module = binding().parse_assembly(text, binding().create_context())
    module.verify()
    return str(module)


def test_everything_keeps_its_meaning():
    """LLVM makes the same of the original and of our print. It orders what it declares by itself as it likes."""
    printed = str(ir.load(SYNTAX))
    ours, theirs = (
        sorted(re.sub(r" #\d+| *; preds.*", "", through_llvm(text)).split("\n")) for text in (printed, SYNTAX)
    )
    assert ours == theirs
    assert str(ir.load(printed)) == printed == str(ir.clone_module(ir.load(SYNTAX)))


@pytest.mark.parametrize("release", [14, 19, 22])
def test_generated_functions_print_as_opt_prints_them(release, tool):
    module = ir.Module()
    for name in strategy_names():
        strategy = load_strategy(name, release)
        for index in range(10):
            generate(case_bytes(1, index, strategy), strategy, f"{name}{index}", module)
    text = ir.to_text(module, release)
    command = [tool(f"opt-{release}"), "-S", *["-opaque-pointers"] * (release == 14)]
    output = subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True).stdout
    assert ir.to_text(ir.load(text), release) == text
    definitions = re.findall(r"(?ms)^define .*?^}\n", output)
    assert len(definitions) == len(module.definitions)
    for function, definition in zip(module.definitions, definitions, strict=True):
        if not re.search(r"[#!]\d", definition):  # opt numbers these across the module
            assert ir.to_text(function, release) == definition


def test_printing_for_an_old_release(tool):
    start = SYNTAX.index("define i32 @debugged")
    text = """
    declare void @reads(ptr captures(none)) memory(argmem: read)
    define range(i8 0, 9) <2 x i8> @f(<2 x i8> %v) {
      %slot = alloca i8
      call void @llvm.lifetime.start.p0(ptr %slot)
      call void @reads(ptr %slot)
      %r = or disjoint <2 x i8> %v, splat (i8 1)
      ret <2 x i8> %r
    }
    @table = global i8 0
    """ + re.sub(r".*#dbg_assign.*|, !DIAssignID !10", "", SYNTAX[start:])
    old = ir.to_text(ir.load(text), 14)
    for spelling in (
        "declare void @reads(ptr nocapture) argmemonly readonly",
        "or <2 x i8> %v, <i8 1, i8 1>",
        "@llvm.lifetime.start.p0(i64 -1, ptr %slot)",
        "call void @llvm.dbg.value(metadata i32 %y,",
    ):
        assert spelling in old
    output = subprocess.run([tool("opt-14"), "-opaque-pointers", "-S"], input=old, text=True, capture_output=True)
    assert output.stderr == ""
    again = ir.load(output.stdout)
    assert "@llvm.lifetime.start.p0(ptr %slot)" in str(again)
    assert [record.kind for record in again.function("debugged").entry.last.debug_records] == ["value", "label"]


def test_typed_pointers_become_opaque():
    fn = ir.parse_function("""
    @g = global i32 0
    define i8* @f(i32 (i8**, ...)* %callee, i8 addrspace(1)** %p) {
      ret i8* bitcast (i32* @g to i8*)
    }""")
    assert str(fn) == "define ptr @f(ptr %callee, ptr %p) {\n  ret ptr @g\n}\n"


@pytest.mark.parametrize(
    "text",
    [
        "define riscv_vls_cc(64) void @f() {\ncall riscv_vls_cc(64) void @f()\nret void\n}",
        '@g = global i8 0, align 4 #0\nattributes #0 = { nounwind memory(none) "a"="b" }',
        '@g = external global i8 "a"',
        'target datalayout = "A5-G1-p2(shared):32:32"\n@g = addrspace("G") global ptr addrspace("shared") null',
        'target datalayout = "P2"\n@g = global ptr addrspace(2) @f\n'
        "define void @f(ptr addrspace(2) %p) {\ncall void %p()\nret void\n}",
        'target datalayout = "P2"\ndefine void @f() addrspace(0) {\ncall addrspace(0) void @f()\nret void\n}',
        "@g = addrspace(1) global i8 0\n@a = alias i8, getelementptr inbounds (i8, ptr addrspace(1) @g, i64 1)",
        "@g = global i8 0\n@a = alias i8, addrspacecast (ptr @g to ptr addrspace(3))",
    ],
)
def test_rarer_syntax_keeps_its_meaning(text):
    assert through_llvm(str(ir.clone_module(ir.load(text)))) == through_llvm(text)


def test_a_symbol_with_an_empty_name_takes_the_next_number():
    text = '@a = global ptr @6\n@4 = global i8 0\n@"" = global i8 1\ndefine ptr @""() {\nret ptr @5\n}'
    numbered = text.replace('@""', "@5", 1).replace('@""', "@6")
    assert through_llvm(text) == through_llvm(numbered)
    assert str(ir.load(text)) == str(ir.load(numbered))


def test_a_lifetime_marker_on_other_memory_keeps_its_size():
    text = "define void @f(ptr %p) {\n  call void @llvm.lifetime.end.p0(i64 4, ptr %p)\n  ret void\n}\n"
    assert str(ir.load(text).function("f")) == text


def test_an_alloca_without_alignment_gets_the_preferred_one():
    text = "define void @f() {\n  %p = alloca i64\n  %q = alloca { i8 }\n  store i64 0, ptr %p\n  ret void\n}\n"
    assert str(ir.parse_function(text)) in through_llvm(text)


@given(st.sampled_from([ir.HALF, ir.BFLOAT, ir.FLOAT, ir.DOUBLE]), st.integers(0, 2**64 - 1), st.floats(width=16))
def test_floats_are_exact(type, bits, short):
    for constant in (ir.const_float_bits(type, bits % 2**type.width), ir.const_float(ir.FLOAT, short)):
        text = f"@g = global {constant}\n"
        for spelled in (text, through_llvm(text)):
            assert ir.parse(spelled).symbols["g"].initializer is constant
    exact = struct.unpack("<Q", struct.pack("<d", short))[0]
    assert ir.parse(f"@g = global half 0x{exact:X}").symbols["g"].initializer is ir.const_float(ir.HALF, short)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1, max_size=6))
def test_any_name_survives(name):
    fn = ir.parse_function("define i8 @f(i8 %x) {\n  ret i8 %x\n}")
    fn.rename(name)
    fn.args[0].name = name
    again = ir.parse_function(through_llvm(str(fn.module)))
    assert (again.name, again.args[0].name) == (name, name)


def test_a_name_in_any_script_needs_no_quotes():
    fn = ir.parse_function('define i8 @größe(i8 %²) {\n²²:\n  ret i8 %"²"\n}')
    assert (fn.name, fn.entry.name, fn.entry.last.value) == ("größe", "²²", fn.args[0])


def test_repeated_and_missing_names_print_as_distinct():
    fn = ir.parse_function("define i8 @f(i8 %x, i8 %x.1) {\n  ret i8 %x\n}")
    builder = ir.Builder(fn.entry.last)
    unnamed = builder.add(builder.add(fn.args[0], 1, name="x"), 2)
    assert str(unnamed) == "%1 = add i8 %x.2, 2"
    assert str(fn) in through_llvm(str(fn))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(newline):
    saved = b"\xef\xbb\xbf; caf\xe9\n/* a\nremark */" + SYNTAX.replace("  ", "\t\xa0").rstrip().encode() + b" ; end"
    assert str(ir.load(saved.replace(b"\n", newline.encode()))) == str(ir.load(SYNTAX))


def body(*lines):
    return "\n".join(["define i8 @f(i8 %x) {", *lines, "}"])


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (body("  %a = addd i8 %x, 1"), "2:8", "expected an instruction, found 'addd'. Did you mean 'add'?"),
        (body("  ret i8 %y"), "2:10", "%y is never defined"),
        (body("  ret i16 %x"), "2:11", "%x has type i8, but is used as i16"),
        (body("  %x = add i8 1, 1"), "2:3", "%x is defined twice"),
        (body("  %a = add exact i8 1, 1"), "2:12", "'exact' is not a flag of add"),
        (body("  %a = add i8 1, 1"), "3:1", "must end with a terminator"),
        (body("  call void @g()"), "2:13", "@g is never defined or declared"),
        (body("  ret i8 0, !note !7"), "2:19", "!7 is never defined"),
        (body("  %a = add i8 %a, 1", "  ret i8 %a"), "2:3", "%a (add) is not defined on every path"),
        ("@g = global float 0.1", "1:19", "float cannot hold 0.1 exactly"),
        ("@g = global [2 x i8] [i8 1]", "1:22", "has 2 members, not 1"),
        ("@g = global %t poison", "1:13", "type %t is never defined"),
        ("define void @f(", "1:16", "found the end of the file"),
        ("@g = global i8388607 0", "1:13", "irfuzz's limit"),
        ("@g = global <4000000000 x i8> zeroinitializer", "1:13", "irfuzz's limit"),
        ("@g = global " + "{" * 100_000, "1:142", "nested more than 128 deep"),
        ("!0 = " + "!{" * 100_000, "1:264", "nested more than 128 deep"),
        ("%t = type { i8, [2 x %t] }", "1:1", "contains itself"),
        ("@g = global x86_fp80 0xK1", "1:22", "has 20 hexadecimal digits"),
        ('@g = addrspace("B") global i8 0', "1:16", "an address space that the data layout names"),
        ("@a = alias i8, ptr @b\n@b = alias i8, ptr @a", "1:1", "an alias of itself"),
        ("!0 = !DIExpression(!0, !0)", "1:6", "holds no fields and no other nodes"),
        (
            "%t0 = type i8\n" + "".join(f"%t{n + 1} = type [1 x {{%t{n}, %t{n}}}]\n" for n in range(60)),
            "8:1",
            "stands for more than 1024 characters",
        ),
        (
            "".join(f"@g{n} = global <65536 x i32> splat (i32 {n})\n" for n in range(3000)),
            "65:29",
            "hold more than 32 MiB",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_place_and_cause(text, place, cause):
    with pytest.raises(InputError) as caught:
        ir.load(text, "in.ll")
    first, excerpt, caret = str(caught.value).split("\n")
    line, column = map(int, place.split(":"))
    assert first.startswith(f"in.ll:{place}: error: ") and cause in first
    assert text.split("\n")[line - 1][column - 1 :].startswith(excerpt[caret.index("^") :])


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
def test_damaged_text_gives_an_error_and_never_a_traceback(random):
    words = re.findall(r'"[^"]*"|[-%@!#\w.]+|\s+|.', SYNTAX)
    words[random.randrange(len(words))] = random.choice(words)
    try:
        module = ir.load("".join(words))
    except InputError as error:
        assert re.match(r"<string>:\d+:\d+: error: ", str(error))
    else:
        assert str(ir.load(str(module))) == str(module)


def test_ten_thousand_blocks_functions_and_nodes():
    count = range(10_000)
    lines = [f"@table = global [10000 x ptr] [{', '.join(f'ptr @g{i}' for i in count)}]"]
    lines += ["define i32 @f(i1 %c) {", "br label %b0, !chain !0", "exit:"]
    lines += [f"%r = phi i32 {', '.join(f'[%v{i}, %b{i}]' for i in count)}", "ret i32 %r"]
    lines += [f"b{i}: %v{i} = add i32 {i}, 1 br i1 %c, label %exit, label %b{(i + 1) % 10_000}" for i in count]
    lines += ["}", *(f"define void @g{i}() {{ ret void }} !{i} = !{{!{(i + 1) % 10_000}}}" for i in count)]
    module = ir.load("\n".join(lines))
    assert len(module.function("f").blocks) == 10_002
    assert str(module).count("\ndefine ") == 10_001
