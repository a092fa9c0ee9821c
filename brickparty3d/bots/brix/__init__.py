"""The Brix computer: a compact board, a prover, a search, levels, a coach and puzzles."""
