"""Finds fonts, shapes lines and draws glyphs, with the same libraries on every system."""
