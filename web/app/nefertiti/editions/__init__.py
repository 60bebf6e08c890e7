"""Nefertiti’s editions: keeping, choosing and editing them."""
