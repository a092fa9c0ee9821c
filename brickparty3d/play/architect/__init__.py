"""These are the panes of whoever describes a card: a person or a computer."""
