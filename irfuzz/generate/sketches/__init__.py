"""Sketches: the functions that classic passes are written for, with a choice wherever such a pass can go wrong."""
