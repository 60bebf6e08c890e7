"""The page for phones. It runs on MicroPython, which has no `typing`, `dataclasses` or `enum`."""
