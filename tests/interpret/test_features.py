import re
from pathlib import Path

import pytest

from irfuzz import ir
from irfuzz.check.refinement.examination import refines
from irfuzz.interpret import features
from irfuzz.interpret.calls.models import MODELS
from irfuzz.interpret.features import Support
from irfuzz.interpret.instructions import HANDLERS
from irfuzz.ir.attributes import ATTRIBUTES
from irfuzz.ir.opcodes import OPCODES, TERMINATORS

DOCUMENT = (Path(__file__).parents[2] / "docs" / "supported-ir.md").read_text()


@pytest.mark.parametrize("title", features.TABLES)
def test_the_docs_hold_the_same_table(title):
    section = DOCUMENT.partition(f"### {title}\n")[2].partition("\n#")[0]
    rows = re.findall(r"^\| ([a-z ]+) \| (`.*) \|$", section, re.MULTILINE)
    assert {name: support for support, names in rows for name in re.findall(r"`(.+?)`", names)} == features.TABLES[
        title
    ]


def test_all_that_can_be_read_is_listed():
    assert features.INSTRUCTIONS.keys() == OPCODES.keys()
    assert features.VALUE_ATTRIBUTES.keys() | features.FUNCTION_ATTRIBUTES.keys() == ATTRIBUTES.keys()
    assert ir.INTRINSICS.keys() <= features.INTRINSICS.keys()


def test_what_is_said_to_run_has_a_model_and_nothing_else_does():
    modelled = {name.removeprefix("llvm.") for name in MODELS if name.startswith("llvm.")}
    assert modelled == features.INTRINSICS.having(Support.MODELLED, Support.UNDECIDED)
    assert HANDLERS.keys() == features.INSTRUCTIONS.having(Support.MODELLED) - TERMINATORS - {"phi", "call"}


@pytest.mark.parametrize(
    ("attribute", "word"),
    [
        ("nounwind", "miscompile"),
        ("cold", "miscompile"),
        ("strictfp", "inconclusive"),
        ("returns_twice", "unsupported"),
    ],
)
def test_each_kind_of_support_has_its_verdict(attribute, word):
    source, target = (ir.parse(f"define i8 @f() {attribute} {{\nret i8 {n}\n}}").function("f") for n in (1, 2))
    assert refines(source, target).word == word
