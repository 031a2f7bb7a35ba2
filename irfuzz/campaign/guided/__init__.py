"""Fuzzing an LLVM pass by the machine code that it runs. Workers survey their cases, and an explorer steers."""
