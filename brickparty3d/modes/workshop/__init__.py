"""The workshop: making cards and decks of one's own."""
