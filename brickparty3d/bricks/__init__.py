"""Integer geometry: bricks, gravity and overhang, structures and cards."""
