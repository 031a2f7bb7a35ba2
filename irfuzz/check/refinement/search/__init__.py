"""Searching for inputs that get deep into a pair: past its first checks, and to the code that never ran."""
