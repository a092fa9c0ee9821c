"""Brick Party 3D. The Python modules are private; docs/ describes what is public."""

__version__ = "0.1.0"
