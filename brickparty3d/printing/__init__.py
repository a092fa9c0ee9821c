"""Lays out a deck as a PDF to print and cut."""
