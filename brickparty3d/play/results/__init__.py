"""Shows the reveal after a round, and the podium after a game."""
