"""Implements an immediate-mode toolkit that knows no game."""
