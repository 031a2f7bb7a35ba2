"""Accesses to memory, and the promises that they must keep."""
