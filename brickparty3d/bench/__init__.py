"""The `bench` command measures frames, start-up and memory on the real screens."""
