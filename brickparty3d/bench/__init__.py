"""The `bench` command: frames, start-up and memory, measured on the real screens."""
