"""Implements the settings screen, which the title and the pause both open."""
