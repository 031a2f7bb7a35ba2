"""The oracles: each judges what a pass did, and gives failures."""
