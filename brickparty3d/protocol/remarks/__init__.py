"""Holds what the rival teams say, with one file for each team."""
