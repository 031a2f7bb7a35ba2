"""Two small passes. One of them has a bug for the tests to find."""
