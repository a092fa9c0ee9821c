"""These are the ways to keep an architect's card from the builder."""
