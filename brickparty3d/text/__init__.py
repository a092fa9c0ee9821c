"""The message catalogue, and the formats of times and dates."""
