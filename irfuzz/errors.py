"""Errors that are the user's to fix. The command line prints them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Bad input or usage."""


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an "unknown name" message, or "" if nothing is close."""
    close = get_close_matches(name, list(known), n=1, cutoff=0.5)
    return f" Did you mean '{close[0]}'?" if close else ""
