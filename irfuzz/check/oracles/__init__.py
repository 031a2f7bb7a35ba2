"""The checks other than refinement."""
