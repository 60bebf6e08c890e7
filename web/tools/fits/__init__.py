"""Authoring: works out how well each of Stella's words fits each picture."""
