"""Follows a description that goes brick by brick."""
