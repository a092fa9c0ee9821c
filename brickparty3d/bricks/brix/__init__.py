"""Implements the rules of Brix: moves, the wall, lines and positions."""
