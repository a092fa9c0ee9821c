"""Practice offers any card with hints, and free building."""
