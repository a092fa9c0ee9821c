"""In the two-player game, a pair at one machine plays against a computer team."""
