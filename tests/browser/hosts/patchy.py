"""A host whose connection comes and goes."""

from functools import partial

from tests.browser.hosts.pages import Pages, PagesHandler
from web.site.server import Handler


class PatchyHandler(PagesHandler):
    def send_header(self, name, value):
        Handler.send_header(self, name, "no-store" if name == "Cache-Control" else value)

    def send_head(self):
        if self.server.is_cut:
            self.close_connection = True
            return None
        return super().send_head()


class Patchy(Pages):
    """Forbids the HTTP cache, so that only the service worker can stand in for it."""

    def __init__(self, folder):
        super().__init__(folder)
        self.server.RequestHandlerClass = partial(PatchyHandler, directory=str(folder))
        self.server.is_cut = False
