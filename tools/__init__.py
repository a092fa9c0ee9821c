"""Generators of assets, measurements and packaging. Run each with `python -m tools.NAME`."""
