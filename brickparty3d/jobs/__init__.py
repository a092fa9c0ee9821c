"""Work that is too long for one frame."""
