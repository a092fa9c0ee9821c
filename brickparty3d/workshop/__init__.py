"""Holds the logic for making cards and decks, with no graphics and no files."""
