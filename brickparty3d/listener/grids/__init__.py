"""Reads a shape that is told as a grid: by heights, by rows and layers, or by carving."""
