"""Shows a world of the Journey: its file, its residents, their effects and its camera."""
