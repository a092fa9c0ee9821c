"""The screens of Sprint."""
