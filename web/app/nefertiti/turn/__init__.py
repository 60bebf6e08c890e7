"""The move that is being put together."""
