"""Holds what the modes share on screen."""
