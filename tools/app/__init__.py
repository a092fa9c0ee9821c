"""Holds the parts from which tools/package.py builds an app that needs no Python."""
