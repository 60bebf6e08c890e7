"""What positions and moves are worth."""
