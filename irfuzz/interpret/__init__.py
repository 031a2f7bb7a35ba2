"""What IR means: an interpreter that runs a function on many inputs at once, one a lane."""

from irfuzz.interpret import accesses, arc, floats, masked, output, pointers, scalars, vectors  # noqa: F401  (they register meanings)
from irfuzz.interpret.effects import OutsideCall
from irfuzz.interpret.folding import fold
from irfuzz.interpret.inputs import Inputs, make_inputs
from irfuzz.interpret.lanes import Lanes, Unsupported
from irfuzz.interpret.machine import Ending, Role
from irfuzz.interpret.objects import InputObject
from irfuzz.interpret.program import PROGRAM_FUEL, ProgramResult, run_program
from irfuzz.interpret.run import Run, execute
from irfuzz.interpret.trace import Step
from irfuzz.interpret.witness import Witness

__all__ = [
    "PROGRAM_FUEL",
    "Ending",
    "InputObject",
    "Inputs",
    "Lanes",
    "OutsideCall",
    "ProgramResult",
    "Role",
    "Run",
    "Step",
    "Unsupported",
    "Witness",
    "execute",
    "fold",
    "make_inputs",
    "run_program",
]
