"""Implements the Brix computer: its compact board, prover, search, levels, coach and puzzles."""
