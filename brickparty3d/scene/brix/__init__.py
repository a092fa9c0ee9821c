"""Draws, animates and picks from the Brix wall, with no window."""
