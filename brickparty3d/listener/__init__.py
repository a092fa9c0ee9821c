"""Understands a person's description of a shape. It sees words only, and never a card."""
