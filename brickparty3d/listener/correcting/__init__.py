"""Makes the one small change that a correction asks for, to the shape that is on show."""
