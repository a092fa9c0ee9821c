"""Shows a world of the Journey as a living diorama, which the player can turn and tap."""
