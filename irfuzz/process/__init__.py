"""Child processes: running code that may crash, hang or eat all memory, and telling how it ended."""

import os

from irfuzz.errors import InputError

if not hasattr(os, "fork"):
    raise InputError("irfuzz needs fork(), which this system lacks. On Windows, run it under WSL.")

from irfuzz.process.isolation import Output, isolated, isolated_map, restart_clock, run_program
from irfuzz.process.watch import Death, Limits

__all__ = ["Death", "Limits", "Output", "isolated", "isolated_map", "restart_clock", "run_program"]
