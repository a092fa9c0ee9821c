"""Implements the command line. Graphics are imported only by the commands that need them."""
