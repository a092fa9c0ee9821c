"""Provides windows, devices and sound through pyglet, with each system's quirks."""
