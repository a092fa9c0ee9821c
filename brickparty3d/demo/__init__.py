"""The `demo` command lets computers play the real screens, and saves a picture of each phase."""
