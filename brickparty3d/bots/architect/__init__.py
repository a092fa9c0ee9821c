"""Implements the computer architect, which talks a person through a card."""
