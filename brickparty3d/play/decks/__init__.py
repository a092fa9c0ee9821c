"""Choosing among decks and their cards."""
