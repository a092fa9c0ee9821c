"""Pictures that are drawn from shapes and bricks."""
