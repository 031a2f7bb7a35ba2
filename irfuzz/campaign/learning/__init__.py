"""Learning a Python pass while fuzzing it, to spend cases where it has something to do."""
