"""What opt makes of the programs in `programs/` is right, so no function of theirs may be faulted or left unjudged."""

import subprocess
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.check.refinement.examination import refines
from irfuzz.interpret import run_program

PROGRAMS = sorted((Path(__file__).parent / "programs").iterdir())
UNOPTIMIZED = ["-D_GNU_SOURCE", "-D__NO_INLINE__", "-S", "-emit-llvm", "-O1", "-Xclang", "-disable-llvm-passes"]


def output(*command, given=None):
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("passes", ["sroa,instcombine<no-verify-fixpoint>", "default<O2>"])
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.name)
def test_what_opt_makes_of_a_program_passes(tool, program, passes):
    text = program.read_text() if program.suffix == ".ll" else output(tool("clang-22"), *UNOPTIMIZED, program, "-o-")
    source, target = ir.parse(text), ir.parse(output(tool("opt-22"), "-S", f"-passes={passes}", given=text))
    verdicts = {f.name: refines(f, target.function(f.name)) for f in source.definitions if not f.is_local}
    assert {name: each.detail for name, each in verdicts.items() if not each.status.found_no_difference} == {}


def test_variable_arguments_arrive_in_registers_and_on_the_stack(tool):
    program = Path(__file__).parent / "programs" / "variadic.c"
    text = output(tool("clang-22"), *UNOPTIMIZED, "--target=x86_64-linux-gnu", program, "-o-")
    assert run_program(ir.parse(text).function("weighted"), ()).value == "141"
