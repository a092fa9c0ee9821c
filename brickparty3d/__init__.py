"""Brick Party 3D. The Python modules are private; docs/ describes what is public."""
