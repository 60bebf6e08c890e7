"""The shelf: all saved games, and their way out of this device and into it."""
