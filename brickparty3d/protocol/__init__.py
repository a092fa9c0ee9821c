"""The values that pass between players and the referee, and their JSON."""
