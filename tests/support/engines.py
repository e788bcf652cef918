"""The `firefox` and `webkit` fixtures: one page each, on the running site, with a mouse.

Playwright drives only its own builds of these browsers, so the system's are driven by the standard
protocols. Headless Firefox has no WebGL2.
"""

import base64
import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidHandshake
from websockets.sync.client import connect

from support.programs import free_port, require, wait_until
from tests.support.browser import DESKTOP, session_cookie

PATIENCE_S = 60


class EnginePage:
    """A subclass has `goto(path)`, `evaluate(expression)`, `_act(actions)` and `_screenshot()`."""

    def sign_in(self, player):
        cookie = session_cookie(player)
        self.goto("/account")
        self.evaluate(f"document.cookie = '{cookie['name']}={cookie['value']}; path=/'")

    def wait_for(self, selector):
        try:
            wait_until(lambda: self.evaluate(f"!!document.querySelector({selector!r})"), PATIENCE_S)
        except AssertionError:
            pytest.fail(f"No {selector} in: {self.evaluate('document.body.innerText')}")

    def drag(self, start, end):
        """From one point of the screen to another, each as {"x": ..., "y": ...}."""
        halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        self._press(start, halfway, end)

    def click(self, point):
        self._press(point)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._screenshot()))

    def _press(self, *points):
        first, *rest = (
            {"type": "pointerMove", "x": round(p["x"]), "y": round(p["y"])} for p in points
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act([{"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}])


class FirefoxPage(EnginePage):
    """By WebDriver BiDi, which Firefox speaks without a driver. `faults` holds script errors."""

    def __init__(self, socket, site):
        self.socket, self.site, self.faults = socket, site, []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self.context = self._send("browsingContext.create", type="tab")["context"]
        self.resize(DESKTOP)

    def resize(self, size):
        viewport = {"width": size[0], "height": size[1]}
        self._send("browsingContext.setViewport", context=self.context, viewport=viewport)

    def goto(self, path):
        url = f"{self.site.url}{path}"
        self._send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        """The expression's value, which must be JSON or a promise of it."""
        reply = self._send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def _act(self, actions):
        self._send("input.performActions", context=self.context, actions=actions)

    def _screenshot(self):
        return self._send("browsingContext.captureScreenshot", context=self.context)["data"]

    def _send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(PATIENCE_S)))["type"] == "event":
            if reply["params"]["type"] == "javascript" and reply["params"]["level"] == "error":
                self.faults.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKitPage(EnginePage):
    """By classic WebDriver."""

    def __init__(self, driver, site):
        self.driver, self.site, self.session = driver, site, ""
        self.session = f"/session/{self._send('/session', capabilities={})['sessionId']}"

    def goto(self, path):
        self._send("/url", url=f"{self.site.url}{path}")

    def evaluate(self, expression):
        return self._send("/execute/sync", script=f"return ({expression})", args=[])

    def _act(self, actions):
        self._send("/actions", actions=actions)

    def _screenshot(self):
        return self.driver.get(f"{self.session}/screenshot").json()["value"]

    def _send(self, command, **body):
        reply = self.driver.post(self.session + command, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]


@contextmanager
def _running(command, home):
    """The program leads a process group, so that its children end with it."""
    process = subprocess.Popen(
        command, env=os.environ | {"HOME": str(home)}, start_new_session=True
    )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@pytest.fixture
def firefox(site, tmp_path):
    """A script error fails the test."""
    program, port = require("firefox-esr", "firefox", package="firefox-esr"), free_port()
    # Firefox would call Mozilla's servers as it starts. The site's address needs no DNS.
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')
    options = ["--headless", "--profile", tmp_path, "--remote-debugging-port", str(port)]

    def connected():
        with suppress(OSError, InvalidHandshake):
            return connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None)

    with _running([program, *options], tmp_path), wait_until(connected, PATIENCE_S) as socket:
        page = FirefoxPage(socket, site)
        yield page
        page.evaluate("0")  # Reads the errors that are still on their way.
    assert page.faults == []


@pytest.fixture
def webkit(site, tmp_path):
    """WebKitGTK has Safari's engine."""
    port = free_port()
    command = [
        *(require("xvfb-run", package="xvfb"), "--auto-servernum"),
        *(require("WebKitWebDriver", package="webkit2gtk-driver"), f"--port={port}"),
    ]
    driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_S, trust_env=False)

    def answers():
        with suppress(httpx.TransportError):
            return driver.get("/status").is_success

    with _running(command, tmp_path), driver:
        wait_until(answers, PATIENCE_S)
        yield WebKitPage(driver, site)
