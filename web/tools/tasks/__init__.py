"""The commands of `build.py`, each a module with `main(arguments)`."""
