"""Parts of a screen that own a rectangle and its input."""
