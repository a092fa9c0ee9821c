"""The two-player game: a pair at one machine against a computer team."""
