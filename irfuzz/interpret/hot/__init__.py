"""Long runs of one lane, with each function turned into Python that computes on ints."""
