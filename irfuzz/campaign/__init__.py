"""The fuzzing loop: engines, workers, and the state that carries over from run to run.

Start at `loop.run_campaign`. Nothing is imported here, so that reading a stored finding stays cheap.
"""
