"""Starts the system's Firefox and WebKitGTK. Playwright drives only its own builds of them."""

import json
import os
import re
import signal
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from websocket import create_connection

from tests.browser.tablet import PATIENCE, until

SECONDS = PATIENCE / 1000

WEBKIT_VARIABLES = {
    "GDK_BACKEND": "x11",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    # A session bus would start a desktop's services, one of which mounts a folder.
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
}
# WebKitWebDriver has no access to the console.
NOTE_ERRORS = """void (window.noteError ??= (() => {
  const note = (...what) => {
    const earlier = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...earlier, what.join(" ")]);
  };
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => note(event.message ?? event.reason ?? event.blockedURI));
  }
  return (console.error = note);
})())"""


@contextmanager
def running(command, home, **variables):
    """Runs a program in a home folder of its own, and gives the file that takes its output."""
    log = home / f"{Path(command[0]).name}.log"
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            env=inherited | {"HOME": str(home)} | variables,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield log
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def printed(log, pattern):
    return until(lambda: re.search(pattern, log.read_text(errors="replace"), re.M), log)[1]


class Firefox(ExitStack):
    """Through WebDriver BiDi, which Firefox speaks without a driver program."""

    def start(self, program, home):
        # Loopback needs no name, and nothing else is to be reached.
        (home / "user.js").write_text('user_pref("network.dns.disabled", true);')
        command = [program, "--headless", "--profile", home, "--remote-debugging-port=0"]
        address = printed(self.enter_context(running(command, home)), r"listening on (ws://\S+)")
        socket = create_connection(f"{address}/session", SECONDS, suppress_origin=True)
        self._socket, self._errors = self.enter_context(closing(socket)), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv()))["type"] == "event":
            if message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def errors(self):
        return self._errors

    def go(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def run(self, script):
        target = {"context": self._tab}
        answer = self._send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._tab, actions=[mouse])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)


class WebKit(ExitStack):
    """MiniBrowser on a virtual screen, through WebKitWebDriver."""

    def start(self, program, home):
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1400x24"]
        display = printed(self.enter_context(running(screen, home)), r"^(\d+)$")
        port = free_port()
        variables = WEBKIT_VARIABLES | {"DISPLAY": f":{display}"}
        self.enter_context(running([program, f"--port={port}"], home, **variables))
        until(lambda: is_connectable(port, "127.0.0.1"), program)
        settings = ClientConfig(f"http://127.0.0.1:{port}", timeout=2 * SECONDS)
        connection = RemoteConnection(client_config=settings)
        self._driver = webdriver.Remote(connection, options=webdriver.WebKitGTKOptions())
        self.enter_context(self._driver).set_script_timeout(SECONDS)

    def errors(self):
        return json.loads(self.run("sessionStorage.errors ?? '[]'"))

    def go(self, address):
        self._driver.get(address)
        self.run(NOTE_ERRORS)

    def reload(self):
        self._driver.refresh()
        self.run(NOTE_ERRORS)

    def run(self, script):
        return self._driver.execute_script(f"return {script}")

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def resize(self, width, height):
        bars = self.run("outerHeight - innerHeight")
        self._driver.set_window_size(width, height + bars)
        until(lambda: self.run("[innerWidth, innerHeight]") == [width, height], "the new size")
