"""Draws what the Journey's stars open, and lets the player pick from it."""
