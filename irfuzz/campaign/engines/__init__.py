"""Where cases come from, and the feedback that steers them."""
