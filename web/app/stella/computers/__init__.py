"""Stella's computer players at the table: their marks, and why they made them."""
