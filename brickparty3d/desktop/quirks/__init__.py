"""Holds what each system needs beyond pyglet.

docs/platforms.md lists the quirks and their causes.
"""
