"""Reading lit tests as data: what their `opt` commands ask for, without running any line."""
