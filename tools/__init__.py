"""Generators of assets, and measurements. Run each with `python -m tools.NAME`."""
