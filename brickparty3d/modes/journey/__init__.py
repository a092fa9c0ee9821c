"""The Journey: worlds whose plots are built one by one, and then come alive."""
