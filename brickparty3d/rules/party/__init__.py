"""The team game, for 2 to 9 seats. The two-player game and the warm-up are set-ups of it."""
