"""The score, the story and the postcard."""
