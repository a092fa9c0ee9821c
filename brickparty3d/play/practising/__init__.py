"""Holds what Practice and the Journey share: one card in view, its hints, and describing it."""
