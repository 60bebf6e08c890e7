"""What only the game for two has: one sky, and its own words, ending and lesson."""
