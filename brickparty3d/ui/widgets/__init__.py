"""Buttons, labels and other parts of a page."""
