"""A round, from the word to the score."""
