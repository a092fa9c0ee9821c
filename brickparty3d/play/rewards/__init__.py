"""What the Journey's stars open: how it is drawn, and the screen on which it is picked."""
