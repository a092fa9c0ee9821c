"""Cards on paper: a deck as a PDF to print and cut."""
