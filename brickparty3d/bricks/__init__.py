"""Defines the integer geometry of bricks, gravity and overhang, structures and cards."""
