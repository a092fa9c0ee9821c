"""Holds the screen of a game in progress, and the stage on which people build."""
