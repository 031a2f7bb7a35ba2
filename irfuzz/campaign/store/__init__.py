"""The output folder and its formats."""
