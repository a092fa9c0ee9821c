"""Brix: four in a row on a wall of bricks."""
