"""Deck files, the solver and the generator."""
