def test_divide_to_shift(fuzz_pass):
    fuzz_pass("opt:divide-to-shift", "integer", opcodes=["sdiv", "add"], cases=2000)


def test_drop_xor(fuzz_pass):
    example = """
    define i8 @f(i8 %x) {
      %y = xor i8 %x, 0
      ret i8 %y
    }"""
    fuzz_pass("opt:drop-xor", "integer", examples=example, cases=100, valgrind=True)


def test_byte_sum(fuzz_pass):
    """With no hint: the run sees how far each function gets into the pattern, and reads the constant from the code."""
    fuzz_pass("opt:byte-sum", time="2m")


def test_fold_branch(fuzz_pass):
    fuzz_pass("opt:fold-branch", "cfg", cases=500)
