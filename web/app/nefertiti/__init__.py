"""Nefertiti at the table."""
