"""The only writer of a game: clock, deal, log and computer players."""
