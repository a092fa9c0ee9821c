"""Things drawn on a page by more than one screen."""
