"""The final screen of a game."""
