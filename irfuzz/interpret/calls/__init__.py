"""Calls, and the models of functions that the module does not define."""
