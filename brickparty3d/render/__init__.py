"""Draws a list of scene items with moderngl, and knows nothing of any game."""
