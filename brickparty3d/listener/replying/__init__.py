"""Makes the reply to a message: what was built, what is in doubt, and what was not followed."""
