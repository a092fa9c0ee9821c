"""A world of the Journey as it is seen: its file, its residents, their effects and its camera."""
