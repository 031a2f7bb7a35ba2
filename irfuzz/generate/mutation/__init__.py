"""Edits that turn a given function into another valid one."""
