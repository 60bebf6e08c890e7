"""Games for two with a character: today's table, and the page of the seven partners."""
