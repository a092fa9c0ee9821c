"""Sprint: ten cards against the clock, computers or friends."""
