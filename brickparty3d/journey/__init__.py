"""Implements the Journey with no screen: its worlds, plots, progress and races."""
