"""Measures Stella's characters and the readings that they go by."""
