"""The table's own pictures and words for Stella."""
