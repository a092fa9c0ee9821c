"""Implements the team game for 2 to 9 seats, including the two-player game and the warm-up."""
