"""From a failed comparison to the guilty code: the step of the pass after which refinement fails."""
