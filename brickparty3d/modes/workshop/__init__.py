"""In the workshop, players make cards and decks of their own."""
