"""Draws a list of scene items with moderngl. Knows no game."""
