"""Practice: the gallery, building a card with help, free building and the tutorial."""
