"""Brix, written plainly: moves, the wall, lines and the position."""
