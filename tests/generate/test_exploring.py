import pytest

from irfuzz import ir
from irfuzz.check.cases import source_text
from irfuzz.generate import case_bytes, generate, load_strategy, mutate, shape_functions
from irfuzz.generate.mutation.extensions import extensions_of
from irfuzz.generate.mutation.mutants import Straying
from irfuzz.generate.mutation.neighbours import neighbours_of
from irfuzz.generate.mutation.slices import slices_of
from irfuzz.llvm import verify_with_llvm

MIXED = load_strategy("mixed")
PLAIN = MIXED.part(b"")[0]
COUNT = 40


def assert_valid(functions):
    for function in functions:
        text = source_text(function)
        assert verify_with_llvm(text) == "", text
        ir.load(text)


def generated(count):
    return [generate(case_bytes(7, index, MIXED), MIXED) for index in range(count)]


def test_slices_and_their_neighbours_are_valid():
    for function in generated(COUNT):
        slices = slices_of(function, PLAIN)
        assert_valid(slices)
        assert_valid(each for part in slices[-9::4] for each in neighbours_of(part, PLAIN))


def test_the_shapes_and_their_neighbours_are_valid():
    shapes = shape_functions()
    assert [verify_with_llvm(str(module)) for module in {each.module for each in shapes}] == [""] * 9
    assert_valid(each for shape in shapes[:COUNT] for each in neighbours_of(ir.extract(shape), PLAIN))


def test_extensions_are_valid_and_widen_a_function_for_a_constant():
    for shape in shape_functions()[:6]:
        assert_valid(extensions_of(ir.extract(shape), PLAIN, [70000], 1)[::5])
    narrow = ir.parse_function("define i8 @f(i8 %x) {\n %y = mul i8 %x, 3\n ret i8 %y\n}")
    assert any("mul i32 %x, 70000" in str(each) for each in extensions_of(narrow, PLAIN, [70000], 1))


def test_a_function_whose_only_integer_is_a_constant_is_extended_too():
    store = ir.parse_function("define void @f(ptr %p) {\n store i8 0, ptr %p\n ret void\n}")
    made = extensions_of(store, PLAIN, [70000], 1)
    assert any("store i8 7," in str(each) for each in made)
    assert_valid(made[::5])


@pytest.mark.parametrize("are_shapes", [False, True])
def test_mutants_that_roam_are_valid(are_shapes):
    donors = shape_functions()[: 8 * COUNT] if are_shapes else generated(COUNT)
    drawn = [case_bytes(8, index, MIXED) for index in range(8 * COUNT)]
    strayings = [Straying(index % len(donors), [12345], roams=True) for index in range(len(drawn))]
    assert_valid(mutate(data, donors, MIXED, straying=how) for data, how in zip(drawn, strayings, strict=True))


@pytest.mark.parametrize(
    "wanted",
    [
        "and i80 %s, 604462909807314587353088",
        "ashr i80 %x, 79",
        "<i8 -128, i8 poison>",
        "or i8 %y, %m",
        "@ext.use(i8 %m)",
    ],
)
def test_neighbours_keep_the_roles_of_constants(wanted):
    text = """define i8 @f(i8 %x, i8 %y) {
      %s = ashr i8 %x, 7
      %m = and i8 %s, -128
      %r = or i8 %m, %y
      ret i8 %r
    }"""
    neighbours = "".join(map(str, neighbours_of(ir.load(text).function("f"), PLAIN)))
    assert wanted in neighbours.replace("-6044", "6044")
