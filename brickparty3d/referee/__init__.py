"""Runs a game: its clock, deal, log and computer players. Nothing else may change a game."""
