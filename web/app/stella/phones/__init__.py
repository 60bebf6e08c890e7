"""Phones as Stella's slates: a link carries the round there, and a code carries the marks back."""
