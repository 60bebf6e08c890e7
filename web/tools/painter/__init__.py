"""Paints Stella's picture deck from the scenes in `web.tools.painter.scenes`."""
