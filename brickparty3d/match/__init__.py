"""Runs a game with no screen: who may act, pauses, hand-overs, saving and progress."""
