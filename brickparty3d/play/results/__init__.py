"""Shows the reveal after a round, and the standings."""
