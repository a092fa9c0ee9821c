"""Turns speech into text on this machine. The extra `voice` is imported only when it is used."""
