"""Holds what each system needs beyond pyglet. Each module lists its system's quirks.

They patch private parts of pyglet. Before raising its pinned version, read each patch against the
new source. docs/dev/platforms.md says what has been run where.
"""
