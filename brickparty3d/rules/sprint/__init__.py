"""Implements the sprint, in which everyone builds alone from the same card."""
