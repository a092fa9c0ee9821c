"""Forms that are made from data: the set-ups and the settings."""
