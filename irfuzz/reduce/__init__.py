"""Reducing failures, and telling which are the same bug."""

from irfuzz.reduce.known import Known
from irfuzz.reduce.reducer import Reduced, reduce, unreduced
from irfuzz.reduce.triage import Triage, Triaged

__all__ = ["Known", "Reduced", "Triage", "Triaged", "reduce", "unreduced"]
