"""Values on many lanes, and arithmetic on them. Nothing here knows of a run."""
