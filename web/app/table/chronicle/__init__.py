"""What the games on the shelf tell about the people who played them."""
