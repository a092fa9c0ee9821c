"""Defines scene items, cameras, picking and animation, with no OpenGL."""
