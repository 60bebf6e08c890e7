"""What both games' tables share."""
