"""Holds the screens of a sprint, which is also the race of one who travels the Journey alone."""
