"""Practice: any card with hints, free building and the tutorial."""
