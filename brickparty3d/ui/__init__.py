"""An immediate-mode toolkit that knows no game."""
