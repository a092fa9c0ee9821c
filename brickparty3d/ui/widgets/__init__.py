"""Draws buttons, labels and other parts of a page."""
