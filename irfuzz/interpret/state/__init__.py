"""The state of one run: its lanes, choices, memory and effects."""
