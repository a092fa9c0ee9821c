"""The workshop: making cards, and keeping decks of one's own."""
