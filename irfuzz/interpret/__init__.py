"""What IR means: an interpreter that runs a function on many inputs at once, one a lane."""

from irfuzz.interpret.folding import fold
from irfuzz.interpret.inputs.making import Inputs, make_inputs
from irfuzz.interpret.inputs.witness import Witness, inputs_of, witness_of
from irfuzz.interpret.program import PROGRAM_FUEL, run_program
from irfuzz.interpret.run import Run, execute
from irfuzz.interpret.state.difference import Symptom
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.trace import Step
from irfuzz.interpret.values.lanes import Lanes, TooLarge, Unsupported

__all__ = [
    "PROGRAM_FUEL",
    "Ending",
    "Inputs",
    "Lanes",
    "Run",
    "Step",
    "Symptom",
    "TooLarge",
    "Unsupported",
    "Witness",
    "execute",
    "fold",
    "inputs_of",
    "make_inputs",
    "run_program",
    "witness_of",
]
