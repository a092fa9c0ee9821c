"""These are the screens that the two-player game and the party share."""
