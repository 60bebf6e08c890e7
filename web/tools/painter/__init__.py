"""Paints Stella's pictures from the scenes in `web.tools.painter.scenes`."""
