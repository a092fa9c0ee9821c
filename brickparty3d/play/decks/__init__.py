"""Reads decks in the background, and lets a player choose among them and their cards."""
