"""Making cards and decks, with no graphics and no files."""
