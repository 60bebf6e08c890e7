"""Turns views into sentences."""
