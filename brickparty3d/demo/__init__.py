"""The `demo` command: computers play the real screens, and each phase is saved as a picture."""
