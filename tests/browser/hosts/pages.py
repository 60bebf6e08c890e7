"""A host that behaves like GitHub Pages, and can be switched off."""

import socket
from contextlib import suppress
from functools import partial

from tests.browser.hosts.hosting import Host
from web.site.server import Handler


class PagesHandler(Handler):
    def send_header(self, name, value):
        super().send_header(name, "max-age=600" if name == "Cache-Control" else value)

    def setup(self):
        super().setup()
        self.server.connections.append(self.connection)

    def send_head(self):
        self.server.requests.append(self.path)
        return super().send_head()


class Pages(Host):
    """Lets browsers cache everything for ten minutes, the page too, and notes each request."""

    def __init__(self, folder):
        super().__init__(folder)
        self.server.RequestHandlerClass = partial(PagesHandler, directory=str(folder))
        self.requests = self.server.requests = []
        self.server.connections = []

    def stop(self):
        """Connections that are kept alive would go on answering."""
        self.__exit__()
        for connection in self.server.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
