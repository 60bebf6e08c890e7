"""Runs in the browser: a thin shell, and a package of handlers for each game."""
