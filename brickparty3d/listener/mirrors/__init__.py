"""Reads a shape that is told as a half or an arm, and completes it by its symmetry."""
