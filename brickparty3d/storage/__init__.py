"""Reads and writes the files in the data folder."""
