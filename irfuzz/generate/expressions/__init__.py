"""Ways to make a value."""
