import re
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.generate.repertoire import OPERATIONS
from irfuzz.generate.statements.table import STATEMENTS

MANUAL = Path(__file__).parents[2] / "docs" / "strategies.md"


def instructions(strategy, count=300):
    functions = [generate(case_bytes(1, index, strategy), strategy) for index in range(count)]
    for function in functions:
        ir.verify(function)
    return [inst for function in functions for inst in function.instructions()]


def saved(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_bytes(text.encode())
    return path


def is_or_minus_and(inst):
    if inst.opcode != "sub" or [getattr(each, "opcode", "") for each in inst.operands] != ["or", "and"]:
        return False
    return set(inst.lhs.operands) == set(inst.rhs.operands)


def test_opcodes_and_types_are_all_that_is_generated():
    found = instructions(load_strategy("integer", opcodes=["sub", "or", "and"], types=["i16"]))
    assert {inst.opcode for inst in found} == {"sub", "or", "and", "ret"}
    assert {inst.type for inst in found} == {ir.I16, ir.VOID}


def test_naming_its_opcodes_hits_a_three_instruction_pattern():
    assert any(map(is_or_minus_and, instructions(load_strategy("integer", opcodes=["sub", "or", "and"]), 2000)))


def test_a_pattern_is_hit_in_most_cases_and_missed_in_some():
    found = instructions(load_strategy("integer", opcodes=["(sub (or x y) (and x y))"], size=3))
    results = [inst.value for inst in found if inst.opcode == "ret" and isinstance(inst.value, ir.Instruction)]
    assert 150 <= sum(map(is_or_minus_and, results)) <= 280


def test_an_opcode_brings_the_types_that_it_needs():
    assert {"fadd", "shufflevector"} <= {
        inst.opcode for inst in instructions(load_strategy("integer", opcodes=["fadd", "shufflevector"]))
    }


def test_near_copies_keep_their_immediates_legal():
    found = instructions(load_strategy("float", opcodes=["is.fpclass", "xor", "again"]))
    masks = [inst.args[1].value for inst in found if inst.opcode == "call"]
    assert len(masks) > 100
    assert max(masks) < 1 << 10


def test_every_operation_and_statement_can_be_asked_for():
    for name in sorted({*OPERATIONS, *STATEMENTS} - {"again"}):  # which has nothing to repeat on its own
        assert len(instructions(load_strategy("integer", opcodes=[name]), 15)) > 15, name


def test_a_file_as_windows_saves_it_extends_a_built_in(tmp_path):
    text = '\ufeff# größer\r\nextends = "integer"\r\ntypes = ["<2 x i7>"]\r\noperations = ["udiv"]\r\n'
    found = instructions(load_strategy(saved(tmp_path, text)))
    assert ir.vector_type(ir.int_type(7), 2) in {inst.type for inst in found if inst.opcode == "udiv"}
    assert "mul" not in {inst.opcode for inst in found}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sise = 3", "mine.toml:2: unknown key 'sise'. Did you mean 'size'?"),
        ("size = [9, 2]", "mine.toml:2: 'size' must be"),
        ("size = 1000000000", "from 1 to 100,000"),
        ("flags = 'many'", "'flags' must be a number from 0 to 1"),
        ("flags = nan", "'flags' must be a number from 0 to 1"),
        ("[operations]\nadd = 1\nslect = 2", "mine.toml:4: unknown operation 'slect'. Did you mean 'select'?"),
        ("[operations]\nuadd.sat = 1", 'needs quotes, as in "uadd.sat" = 1'),
        ("statements = { stor = 1 }", "Did you mean 'store'?"),
        ("types = ['i0']", "cannot generate the type 'i0'"),
        ("types = { i8 = 0 }", "a weight above 0"),
        ("types = 3", "must be a list of names"),
        ("patterns = ['(add x']", "a ')' is missing"),
        ("patterns = ['(addd x y)']", "Did you mean 'add'?"),
        ("patterns = ['(add x y z)']", "at most 2 operands"),
        ("patterns = ['(add foo y)']", "'foo' is not a variable"),
        ("blend = { 'mine.toml' = 1 }", "includes itself"),
        ("size = ", "line 2"),
    ],
)
def test_mistakes_in_a_file_are_named(tmp_path, line, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_strategy(saved(tmp_path, f'extends = "integer"\n{line}\n'))


@pytest.mark.parametrize(
    ("name", "keywords", "message"),
    [
        ("integr", {}, "Did you mean 'integer'?"),
        ("missing.toml", {}, "missing.toml: No such file"),
        ("integer", {"opcodes": ["xro"]}, "Did you mean 'xor'?"),
        ("integer", {"opcodes": ["fadd"], "types": ["i8"]}, "'fadd' needs a type such as float"),
        ("integer", {"opcodes": ["ucmp"], "release": 14}, "'ucmp' needs LLVM 19"),
    ],
)
def test_mistakes_in_keywords_are_named(name, keywords, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_strategy(name, **keywords)


def test_the_manuals_strategy_files_work(tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    assert examples
    for text in examples:
        assert len(instructions(load_strategy(saved(tmp_path, text)), 20)) > 40


def test_a_strategy_file_may_have_its_extension_in_capitals(tmp_path):
    (tmp_path / "MINE.TOML").write_text('extends = "integer"\nsize = [3, 6]')
    assert load_strategy(str(tmp_path / "MINE.TOML")).size == (3, 6)
