"""Holds what each system needs beyond pyglet.

docs/dev/platforms.md lists the quirks and their causes.
"""
