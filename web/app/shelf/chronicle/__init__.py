"""The chronicle's screen."""
