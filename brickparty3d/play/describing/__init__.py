"""A person types a description, and watches the computer build it."""
