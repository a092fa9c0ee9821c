"""Implements the rules as pure functions from a state and an action to a new state."""
