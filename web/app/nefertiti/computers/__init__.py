"""The computer players at the table."""
