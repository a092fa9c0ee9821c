"""The party: 2 to 9 seats, in teams that change every round."""
