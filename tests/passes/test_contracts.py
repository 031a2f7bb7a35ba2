import pytest

from irfuzz import function_pass, ir
from irfuzz.ir import lifetime
from irfuzz.passes import CFG_UNCHANGED, ContractError, accounted_for, created_instructions, ensures, leaves_none

SOURCE = "define i8 @f(i8 %x) {\nentry:\n  %a = mul i8 %x, 2\n  ret i8 %a\n}"


def split(fn):
    """Split the entry.

    More words."""
    fn.entry.split_before(fn.entry.terminator)


def test_a_bare_declaration_takes_name_and_description_from_the_function():
    declared = function_pass(split)
    assert (declared.name, declared.description, declared.debug_info) == ("split", "Split the entry.", "basic")
    assert function_pass(strategies="cfg")(split).strategies == ("cfg",)


def test_a_mistyped_option_is_refused():
    with pytest.raises(ValueError, match="strict"):
        function_pass(debug_info="all")(split)
    with pytest.raises(TypeError, match="strategy"):
        function_pass(strategy="cfg")(split)


@pytest.mark.parametrize(
    ("contract", "message"),
    [
        (CFG_UNCHANGED, "the CFG is unchanged"),
        (ensures("one block", lambda fn: len(fn.blocks) == 1), "one block"),
        (leaves_none("no jump", lambda inst: isinstance(inst, ir.Jump)), 'no jump" is broken by `br label'),
    ],
)
def test_run_checks_contracts_and_a_plain_call_does_not(contract, message):
    function_pass(lambda fn: None, contracts=[contract]).run(ir.parse_function(SOURCE))
    breaking = function_pass(split, contracts=[contract])
    breaking(ir.parse_function(SOURCE))
    with pytest.raises(ContractError, match=message):
        breaking.run(ir.parse_function(SOURCE))


def test_a_pass_sees_what_it_created_without_hiding_it_from_the_leak_check():
    fn = ir.parse_function(SOURCE)
    with lifetime.watch() as watch:
        ir.Builder(fn.entry.terminator).freeze(fn.args[0])
        with created_instructions() as created:
            ir.UnaryOp("freeze", fn.args[0]).erase()
            lost = ir.UnaryOp("freeze", fn.args[0])
    assert created == [lost]
    assert len(watch.leaks()) == 1


def test_bookkeeping_that_misses_an_instruction_breaks_the_contract():
    fn, records = ir.parse_function(SOURCE), []
    builder = ir.Builder(fn.entry.terminator)
    with pytest.raises(ContractError, match="%missed"), accounted_for("all is recorded", records):
        records.append(builder.freeze(fn.args[0]))
        builder.freeze(fn.args[0], name="missed")
