"""What the two-player game and the party share on screen."""
