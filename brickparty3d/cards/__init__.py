"""Reads and writes deck files, and solves and generates cards."""
