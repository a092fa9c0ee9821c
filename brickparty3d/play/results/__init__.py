"""The reveal after a round, and the standings."""
