"""Running each kind of pass."""
