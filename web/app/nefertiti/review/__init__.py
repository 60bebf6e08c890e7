"""The review after a game: each person's turning points, on the board as it was."""
