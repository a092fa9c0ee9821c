"""In Brix, two players try for four in a row on a wall of bricks."""
