"""Games as they are kept."""
