"""Files as compilers emit them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.llvm import binding, read_module, verify_with_llvm

CPP = """
extern "C" int printf(const char *, ...);
struct Base { virtual int f(int) = 0; virtual ~Base() { printf("gone "); } };
struct Thrower : Base { int f(int x) override { if (x > 3) throw x; return x; } };
int main(int argc, char **) {
  int sum = 0;
  for (int i = 0; i < 6; i++)
    try { Thrower t; Base *volatile b = &t; sum += b->f(i * argc); } catch (int e) { sum += 100 * e; }
  printf("%d %.2Lf", sum, 1.5L * argc);
}
"""

RUST = """
trait Shape { fn area(&self) -> f64; }
struct Größe(u128);
impl Shape for Größe { fn area(&self) -> f64 { self.0 as f64 * 0.5 } }
fn main() { let shape: Box<dyn Shape> = Box::new(Größe(7)); println!("é {}", shape.area()); }
"""

ADD = "define i8 @f(i8 %x) {\n  %y = call i8 @llvm.ctpop.i8(i8 %x)\n  ret i8 %y\n}\n\ndeclare i8 @llvm.ctpop.i8(i8)\n"


def run(*command, stdin=None):
    return subprocess.run(command, input=stdin, text=True, stdout=subprocess.PIPE, check=True).stdout


@pytest.mark.parametrize(("clang", "flags"), [("clang-14", "-O2 -g"), ("clang-22", "-O0"), ("clang-22", "-O2 -g")])
def test_cpp_with_exceptions_still_runs(clang, flags, tool, tmp_path):
    run(tool(clang), "-xc++", "-", "-S", "-emit-llvm", *flags.split(), "-o", tmp_path / "a.ll", stdin=CPP)
    printed = str(read_module(tmp_path / "a.ll"))
    assert "invoke" in printed and ("#dbg_value" in printed) == ("-g" in flags)
    assert run(tool("lli-22"), stdin=printed) == "gone " * 6 + "906 1.50"


@pytest.mark.parametrize("level", ["0", "3"])
def test_rust_is_the_same_to_llvm_after_a_round_trip(level, tool, tmp_path):
    run(tool("rustc"), "-", "--emit=llvm-ir", "-g", f"-Copt-level={level}", "-o", tmp_path / "a.ll", stdin=RUST)
    texts = (tmp_path / "a.ll").read_text(), str(read_module(tmp_path / "a.ll"))
    original, ours = (sorted(re.sub(r" *; preds.*", "", run(tool("opt-22"), "-S", stdin=t)).split("\n")) for t in texts)
    assert ours == original


def test_text_is_kept_as_written_and_bitcode_is_read(tmp_path):
    (tmp_path / "a.ll").write_text(ADD)
    (tmp_path / "a.bc").write_bytes(binding().parse_assembly(ADD).as_bitcode())
    assert str(read_module(tmp_path / "a.ll")) == ADD
    assert ADD.startswith(str(read_module(tmp_path / "a.bc").function("f")))


def test_syntax_that_only_llvm_can_upgrade(tmp_path):
    (tmp_path / "old.ll").write_text(ADD.replace("ctpop", "ctlz"))
    module = read_module(tmp_path / "old.ll")
    assert "@llvm.ctlz.i8(i8 %x, i1 false)" in str(module)
    assert verify_with_llvm(str(module)) == ""


def test_a_triple_implies_its_layout(tmp_path):
    (tmp_path / "a.ll").write_text('target triple = "x86_64-unknown-linux-gnu"')
    assert read_module(tmp_path / "a.ll").layout.alignment(ir.I64) == 8


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, ": No such file"),
        (ADD.replace("ret i8 %y", "ret i1 0").encode(), ":3:3: error: @f returns i8, not i1"),
        (ADD.encode("utf-16"), ": this is not UTF-8 text"),
        (b"BC\xc0\xde" + bytes(range(64)), ": LLVM 22 cannot read this bitcode"),
        (b"\x7fELF\x02\x01\x01\0\xff", ":1:1: error: expected a function"),
    ],
)
def test_a_bad_file_is_named(content, message, tmp_path):
    path = tmp_path / "bad.ll"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError) as caught:
        read_module(path)
    assert str(caught.value).startswith(f"{path}{message}")


def test_csmith_programs_keep_their_checksums(tool):
    for name in ("csmith", "clang-22", "opt-22"):
        tool(name)
    script = Path(__file__).parents[2] / "benchmarks/csmith.py"
    output = run(sys.executable, script, "--programs=2", "--first-seed=12")
    assert "round trip: {'same': 4}\nexec: {'same': 4}" in output
