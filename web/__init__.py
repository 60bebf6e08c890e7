"""Everything that turns the rules into a page."""
