"""Defines the values that pass between the players and the referee, and their JSON form."""
