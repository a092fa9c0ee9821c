"""Runs work in the background when it is too long for one frame."""
