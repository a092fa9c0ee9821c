"""Makes forms from data, for the set-ups and the settings."""
