"""A guided first game of each title, on the real board."""
