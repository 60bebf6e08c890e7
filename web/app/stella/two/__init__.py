"""The game for two: its sky, words, ending and lesson, and the partners to play it with."""
