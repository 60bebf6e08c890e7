"""The pictures and words of a game: how they are dealt, and what they look like."""
