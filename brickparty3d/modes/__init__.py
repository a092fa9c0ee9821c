"""Holds the ways to play. Each is a folder with one `Mode` record, and imports no other."""
