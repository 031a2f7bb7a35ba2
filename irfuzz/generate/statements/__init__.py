"""Ways to add instructions and blocks for their effects or their control flow."""
