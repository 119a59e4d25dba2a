"""Drives the Firefox on PATH as chromium.py does Chromium, through WebDriver BiDi."""

import base64
import json
import os
import re
import shutil
import socket
import struct
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from chromium import PATIENCE_SECONDS, Browser

MASK = 0x55  # a WebSocket's client must mask what it sends
KEYS = {"Tab": "\ue004", "Enter": "\ue007"}
# It needs no network.
PREFERENCES = 'user_pref("network.dns.disabled", true);\n'


class Firefox(Browser):
    def __init__(self) -> None:
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        if not program:
            raise SystemExit("firefox is not on PATH; run `tools/packages.sh install firefox`")
        self.problems: list[str] = []
        self.requests: list[str] = []
        self.calls = 0
        self.profile = tempfile.mkdtemp()
        Path(self.profile, "user.js").write_text(PREFERENCES)
        log = Path(self.profile, "log")
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [program, "--headless", "--no-remote", "--profile", self.profile, "--remote-debugging-port", "0"],
                stdout=output, stderr=output, env={**os.environ, "HOME": self.profile},
            )  # fmt: skip
        try:
            self.begin_session(log)
        except Exception:
            self.process.kill()
            raise

    def begin_session(self, log: Path) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (port := re.search(r"listening on ws://127.0.0.1:(\d+)", log.read_text())):
            if time.monotonic() > deadline:
                raise ConnectionError(f"Firefox does not answer: {log.read_text()}")
            time.sleep(0.1)
        self.connect(int(port[1]))
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"])
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def connect(self, port: int) -> None:
        with socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as connection:
            self.stream = connection.makefile("rwb")  # which keeps it open
        self.stream.write(
            f"GET /session HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\nSec-WebSocket-Version: 13\r\n\r\n"
            .encode()
        )
        self.stream.flush()
        while self.stream.readline().strip():
            pass

    def close(self) -> None:
        self.call("browser.close")
        self.process.wait(PATIENCE_SECONDS)
        self.stream.close()
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self) -> dict[str, Any]:
        size = self.stream.read(2)[1]
        if size >= 126:
            size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
        return json.loads(self.stream.read(size))

    def call(self, method: str, **params: Any) -> dict[str, Any]:
        self.calls += 1
        request = json.dumps({"id": self.calls, "method": method, "params": params}).encode()
        head = (
            struct.pack("!BB", 0x81, 0x80 | len(request)) if len(request) < 126
            else struct.pack("!BBH", 0x81, 0xFE, len(request)) if len(request) < 1 << 16
            else struct.pack("!BBQ", 0x81, 0xFF, len(request))
        )  # fmt: skip
        self.stream.write(head + bytes([MASK] * 4) + bytes(byte ^ MASK for byte in request))
        self.stream.flush()
        while (message := self.receive()).get("id") != self.calls:
            if message.get("method") == "log.entryAdded":
                self.problems.append(json.dumps(message["params"]))
            elif message.get("method") == "network.beforeRequestSent":
                self.requests.append(message["params"]["request"]["url"])
        if message["type"] == "error":
            raise RuntimeError(f"{method}: {message['message']}")
        return message["result"]

    def value(self, script: str) -> Any:
        reply = self.call("script.evaluate", target={"context": self.tab}, awaitPromise=False,
                          expression=f"JSON.stringify((0, eval)({json.dumps(script)}) ?? null)")  # fmt: skip
        if reply["type"] == "exception":
            raise RuntimeError(f"{script}: {reply['exceptionDetails']['text']}")
        return json.loads(reply["result"]["value"])

    def go(self, address: str) -> None:
        self.call("browsingContext.navigate", context=self.tab, url=address, wait="none")

    def back(self) -> None:
        self.value("history.back()")

    def act(self, kind: str, actions: list[dict[str, Any]]) -> None:
        self.call("input.performActions", context=self.tab, actions=[{"type": kind, "id": kind, "actions": actions}])

    def click_at(self, x: float, y: float) -> None:
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", [{"type": "pointerMove", "x": round(x), "y": round(y)}, *presses])

    def insert(self, character: str) -> None:
        self.act("key", [{"type": kind, "value": character} for kind in ("keyDown", "keyUp")])

    def press(self, key: str) -> None:
        self.insert(KEYS[key])

    def screen(self, width: int, height: int, scheme: str = "light") -> None:
        """Firefox cannot be asked for another scheme."""
        self.call("browsingContext.setViewport", context=self.tab, viewport={"width": width, "height": height})
