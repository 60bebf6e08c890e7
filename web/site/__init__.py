"""Runs at build time: turns the sources into the files of the static site."""
