"""Draws a diorama: its meshes, its baked light, and the pictures that are kept of it."""
