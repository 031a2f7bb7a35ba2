import difflib
import pickle
import re
import statistics
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy, strategy_names
from irfuzz.interpret import Ending, execute, make_inputs
from irfuzz.llvm import verify_with_llvm

GENERAL = ("integer", "vector", "float", "cfg", "loops", "memory", "pointers", "calls")
MIXED = load_strategy("mixed")


def batch(strategy, count, seed=1):
    module = ir.Module()
    return [generate(case_bytes(seed, index, strategy), strategy, f"f{index}", module) for index in range(count)]


@pytest.mark.parametrize("name", strategy_names())
def test_functions_are_valid_and_survive_print_and_parse(name):
    module = batch(load_strategy(name), 60)[0].module
    ir.verify(module)
    text = str(module)
    assert not verify_with_llvm(text)
    assert str(ir.parse(text)) == text


@pytest.mark.parametrize("release", [14, 19, 22])
def test_each_release_reads_what_is_generated_for_it(tool, release):
    module = batch(load_strategy("mixed", release), 400)[0].module
    command = [tool(f"opt-{release}"), "-passes=verify", "-disable-output", *["-opaque-pointers"] * (release == 14)]
    done = subprocess.run(command, input=ir.to_text(module, release), text=True, capture_output=True)
    assert (done.returncode, done.stderr) == (0, "")
    for function in module.functions:
        assert not function.intrinsic or function.intrinsic.since <= release
        for inst in function.instructions():
            assert all(ir.OPCODES[inst.opcode].flags[flag] <= release for flag in inst.flags)


@given(st.binary(max_size=600))
def test_any_bytes_give_a_valid_function(data):
    ir.verify(generate(data, MIXED).module)


@pytest.mark.parametrize("name", GENERAL)
def test_a_repeated_byte_gives_a_valid_function(name):
    strategy = load_strategy(name)
    for byte in range(255, 0, -7):
        ir.verify(generate(bytes([byte]) * strategy.bytes_needed, strategy).module)


@pytest.mark.parametrize("name", GENERAL)
def test_no_bytes_and_zero_bytes_give_the_simplest_function(name):
    strategy = load_strategy(name)
    empty, zeros = generate(b"", strategy), generate(bytes(strategy.bytes_needed), strategy)
    assert str(empty) == str(zeros)
    assert [inst.opcode for inst in empty.instructions()] == ["ret"]


@pytest.mark.parametrize("name", ["integer", "cfg", "memory"])
def test_changing_a_byte_that_matters_mostly_keeps_the_function(name):
    def operations(data):
        return [inst.opcode for inst in generate(data, strategy).instructions()]

    strategy, kept = load_strategy(name), []
    for index in range(12):
        data = case_bytes(1, index, strategy)
        text, before = str(generate(data, strategy)), operations(data)
        for position in range(index % 5, 160, 5):
            changed = data[:position] + bytes([data[position] ^ 0x55]) + data[position + 1 :]
            if str(generate(changed, strategy)) != text:
                kept.append(difflib.SequenceMatcher(None, before, operations(changed)).ratio())
    assert statistics.median(kept) >= 0.8


def test_a_case_does_not_depend_on_its_batch_or_on_pickling():
    alone = generate(case_bytes(1, 29, MIXED), pickle.loads(pickle.dumps(MIXED)), "f29")
    assert str(ir.extract(batch(MIXED, 30)[29]).module) == str(ir.extract(alone).module)


def test_every_value_and_block_is_named_and_helpers_take_the_function_name():
    function = batch(load_strategy("calls"), 80)[0]
    assert not re.search(r"%\d|^\d+:", str(function.module), re.MULTILINE)
    assert all(re.match(r"f\d+($|\.)|ext\.|llvm\.", name) for name in function.module.symbols)


@pytest.mark.parametrize("name", GENERAL)
def test_nine_in_ten_functions_are_live_and_loops_end(name):
    runs = [execute(function, make_inputs([function])) for function in batch(load_strategy(name), 300)]
    assert sum(run.live for run in runs) >= 270
    assert not any((run.ending == Ending.OUT_OF_FUEL).any() for run in runs)


def test_cfg_has_the_shapes_that_break_passes():
    seen = set()
    for function in batch(load_strategy("cfg"), 200):
        tree = ir.DominatorTree(function)
        order = {block: index for index, block in enumerate(ir.reverse_postorder(function))}
        for block in function.blocks:
            successors, phis = block.successors, block.phis
            backwards = [to for to in successors if block in order and order[to] <= order[block]]
            shapes = {
                "unreachable": block not in order,
                "self loop": block in successors,
                "duplicate edge": len(set(successors)) < len(successors),
                "critical edge": len(set(successors)) > 1 and any(len(set(to.predecessors)) > 1 for to in successors),
                "irreducible": any(not tree.dominates(to, block) for to in backwards),
                "swap": any(a is not b and a in b.operands and b in a.operands for a in phis for b in phis),
            }
            seen |= {shape for shape, holds in shapes.items() if holds}
    assert seen == shapes.keys()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("memory", ["phi ptr", "load atomic", "store volatile", "atomicrmw", "cmpxchg", "!tbaa", "llvm.memcpy"]),
        ("calls", ["invoke", "resume", "define internal", "memory(none)"]),
        ("float", ["nnan", "nsz", "-0.0", "fcmp", "nofpclass"]),
        ("vector", ["shufflevector", "i8 poison", "vector.reduce"]),
        ("integer", ["i128", "i3 ", "samesign", "llvm.assume", "with.overflow"]),
        ("loops", ["llvm.loop.vectorize.width", "x86_64"]),
    ],
)
def test_strategies_generate_what_they_are_for(name, words):
    text = str(batch(load_strategy(name), 400)[0].module)
    assert [word for word in words if word not in text] == []


def test_a_large_function_has_about_the_size_asked_for():
    (function,) = batch(load_strategy("cfg", size=3000), 1)
    ir.verify(function)
    assert 2500 <= function.instruction_count <= 4500
