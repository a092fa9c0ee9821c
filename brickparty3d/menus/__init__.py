"""Holds the title screen and the menus that belong to no mode."""
