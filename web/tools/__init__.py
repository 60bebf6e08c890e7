"""Run by a developer, through `build.py`. The build of the site imports none of it."""
