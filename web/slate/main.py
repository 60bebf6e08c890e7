"""The script that PyScript runs."""

from web.slate.handlers import Phone

Phone().start()
