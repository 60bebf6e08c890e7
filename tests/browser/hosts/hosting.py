from threading import Thread

from web.site.server import Server

# A made-up name that the browser maps to loopback. Under it a page is no secure context.
HOST = "tablet.test"


class Host:
    """Serves a folder on loopback while the `with` block lasts."""

    def __init__(self, folder, port=0):
        self.server = Server(folder, "127.0.0.1", port)
        self.address = f"http://127.0.0.1:{self.server.server_port}/"

    def __enter__(self):
        Thread(target=self.server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()


def insecure(address):
    return address.replace("127.0.0.1", HOST)
