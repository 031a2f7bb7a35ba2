"""Seed functions and reproducers that ship with irfuzz."""
