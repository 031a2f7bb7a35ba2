"""What passes ask about a function: loops, aliasing, scalar evolution."""
