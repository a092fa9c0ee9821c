"""Sprint for two to four people, at once or in turns."""
