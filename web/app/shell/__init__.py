"""Routes, screens and languages: what every screen stands on."""
