"""How a table likes to play."""
