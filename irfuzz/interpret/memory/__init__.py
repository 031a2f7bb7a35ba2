"""The objects of a run, and the promises that accesses to them must keep."""
