"""Implements the computer builder, which follows a person's words.

It is given a table and never a card.
"""
