"""A sprint is a run of cards against the clock, computers or friends."""
