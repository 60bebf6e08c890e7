"""The script that PyScript runs."""

from web.phone.handlers import Phone

Phone().start()
