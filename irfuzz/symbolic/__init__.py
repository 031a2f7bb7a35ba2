"""The interpreter's second domain: solver terms in place of lanes, and the search for an input among them."""
