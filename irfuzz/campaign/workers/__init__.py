"""Where batches run: in this process, in forked workers, or on a cluster."""
