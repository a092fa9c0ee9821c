"""Sprint: everyone alone, on the same card."""
