import random
from dataclasses import replace

from irfuzz import ir
from irfuzz.generate import load_strategy
from irfuzz.generate.mutation.mutants import Lead, mutate

DONOR = """define i32 @f() {
  %s = alloca i32, align 8
  %t = getelementptr i8, ptr %s, i32 1
  store i32 1, ptr %s
  %v = load i32, ptr %s
  %w = add i32 %v, %v
  ret i32 %w
}"""


def test_a_function_whose_object_is_smaller_than_a_word_is_mutated():
    donor, chance = ir.parse_function(DONOR), random.Random(1)
    strategy = replace(load_strategy("memory"), favoured=frozenset({"load"}))
    for _ in range(1200):
        ir.verify(mutate(chance.randbytes(200), [donor], strategy, lead=Lead(0, range(4))))
