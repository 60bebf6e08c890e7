"""Runs on the tablet. pyproject.toml holds the order of its layers."""
