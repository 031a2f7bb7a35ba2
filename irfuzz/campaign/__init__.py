"""The fuzzing loop: engines, workers, and the state that carries over from run to run."""
