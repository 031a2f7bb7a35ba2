"""What passes ask about a function: loops, aliasing, known bits, speculation, scalar evolution."""
