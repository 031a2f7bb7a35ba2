"""What IR means: an interpreter that runs a function on many inputs at once, one a lane."""

from irfuzz.interpret.calls import (
    arc,  # noqa: F401  (they register meanings)
    output,  # noqa: F401  (they register meanings)
)
from irfuzz.interpret.effects import OutsideCall
from irfuzz.interpret.folding import fold
from irfuzz.interpret.inputs.making import Inputs, make_inputs
from irfuzz.interpret.inputs.objects import InputObject
from irfuzz.interpret.inputs.witness import Witness
from irfuzz.interpret.machine import Ending, Role
from irfuzz.interpret.ops import (
    accesses,  # noqa: F401  (they register meanings)
    floats,  # noqa: F401  (they register meanings)
    masked,  # noqa: F401  (they register meanings)
    pointers,  # noqa: F401  (they register meanings)
    scalars,  # noqa: F401  (they register meanings)
    vectors,  # noqa: F401  (they register meanings)
)
from irfuzz.interpret.program import PROGRAM_FUEL, ProgramResult, run_program
from irfuzz.interpret.run import Run, execute
from irfuzz.interpret.trace import Step
from irfuzz.interpret.values.lanes import Lanes, Unsupported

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
