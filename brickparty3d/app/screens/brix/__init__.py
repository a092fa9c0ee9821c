"""The screens of Brix."""
