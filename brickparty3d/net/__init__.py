"""Serves the game to phones over the web. It is given seats, and never reaches a referee."""
