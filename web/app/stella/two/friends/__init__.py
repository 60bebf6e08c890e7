"""A game for two with a friend far away, whose marks have come in a link."""
