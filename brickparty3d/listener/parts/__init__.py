"""Follows a description by parts: boxes and simple forms, each set against the others."""
