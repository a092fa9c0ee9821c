"""What the modes share on screen."""
