"""Implements the builder's pane, with its mouse and its keys."""
