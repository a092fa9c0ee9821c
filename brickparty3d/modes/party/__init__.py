"""A party has two to nine seats, in teams that change every round."""
