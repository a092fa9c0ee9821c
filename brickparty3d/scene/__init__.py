"""What to draw, and how a hand moves it. No OpenGL."""
