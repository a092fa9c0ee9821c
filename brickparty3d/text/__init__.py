"""Translates messages, and formats times, dates and scores."""
