"""Holds the clauses from which an architect's sentences are made."""
