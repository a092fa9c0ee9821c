"""Holds the replay viewer, and the screens on which others' tables are watched."""
