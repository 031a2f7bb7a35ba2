"""Child processes: running code that may crash, hang or eat all memory, and telling how it ended."""

from irfuzz.process.isolation import Output, isolated, isolated_map, restart_clock, run_program
from irfuzz.process.watch import Death, Limits

__all__ = ["Death", "Limits", "Output", "isolated", "isolated_map", "restart_clock", "run_program"]
