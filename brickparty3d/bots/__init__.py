"""Implements the computer players, each of which reads a view and chooses an action."""
