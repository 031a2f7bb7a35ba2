"""Running functions as machine code, and what they should leave behind."""
