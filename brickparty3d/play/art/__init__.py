"""Holds pictures that are drawn from shapes and bricks."""
