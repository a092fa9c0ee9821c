"""Holds the widgets that show a part of the game, such as a card or the sandtimer."""
