"""Drives the Chromium on PATH through the DevTools protocol, with the standard library alone."""

import fcntl
import json
import os
import select
import shutil
import subprocess
import tempfile
import time
from typing import Any

PATIENCE_SECONDS = 60
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
]  # fmt: skip
KEY_CODES = {"Tab": 9, "Enter": 13}


class Browser:
    """One tab. `problems` gathers what its console complains of, `requests` all that it loads."""

    def __init__(self) -> None:
        program = shutil.which("chromium")
        if not program:
            raise SystemExit("chromium is not on PATH; run `tools/packages.sh install browser`")
        self.problems: list[str] = []
        self.requests: list[str] = []
        self.profile = tempfile.mkdtemp()
        its_input, self.to_browser = os.pipe()
        self.from_browser, its_output = os.pipe()

        def give_pipes() -> None:  # Chromium reads descriptor 3 and writes 4
            spares = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (its_input, its_output)]
            os.dup2(spares[0], 3)
            os.dup2(spares[1], 4)

        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            [program, *FLAGS, *as_root, f"--user-data-dir={self.profile}"],
            preexec_fn=give_pipes, close_fds=False,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )  # fmt: skip
        os.close(its_input)
        os.close(its_output)
        self.unread = b""
        self.calls = 0
        self.session: dict[str, str] = {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        os.close(self.to_browser)  # the end of its input stops it
        self.process.wait(PATIENCE_SECONDS)
        os.close(self.from_browser)
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            ready, _, _ = select.select([self.from_browser], [], [], PATIENCE_SECONDS)
            more = os.read(self.from_browser, 1 << 20) if ready else b""
            if not more:
                raise ConnectionError("Chromium does not answer")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method: str, **params: Any) -> dict[str, Any]:
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        os.write(self.to_browser, json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            event = message.get("method")
            if event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
                self.problems.append(json.dumps(message["params"]))
            elif event == "Network.requestWillBeSent":
                self.requests.append(message["params"]["request"]["url"])
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def value(self, script: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{script}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def texts(self, selector: str) -> list[str]:
        return self.value(
            f"[...document.querySelectorAll({json.dumps(selector)})].map(e => e.textContent.trim())"
        )

    def wait_for(self, selector: str) -> None:
        script = f"document.readyState == 'complete' && !!document.querySelector({json.dumps(selector)})"
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                if self.value(script):
                    return
            except RuntimeError:  # asked between two pages
                pass
            time.sleep(0.02)
        raise TimeoutError(f"no {selector} at {self.value('location.href')}; {self.problems}")

    def go(self, address: str) -> None:
        self.call("Page.navigate", url=address)

    def open(self, address: str, selector: str) -> None:
        """Loads the page afresh, and waits until it has the element."""
        self.go("about:blank")
        self.wait_for("body:empty")
        self.go(address)
        self.wait_for(selector)

    def back(self) -> None:
        history = self.call("Page.getNavigationHistory")
        entry = history["entries"][history["currentIndex"] - 1]
        self.call("Page.navigateToHistoryEntry", entryId=entry["id"])

    def click(self, selector: str) -> None:
        point = self.value(
            f"""{{ const target = document.querySelector({json.dumps(selector)});
                   target.scrollIntoView({{block: "center"}});
                   const box = target.getClientRects()[0];
                   ({{x: box.x + box.width / 2, y: box.y + box.height / 2}}) }}"""
        )
        self.click_at(**point)

    def click_at(self, x: float, y: float) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)

    def type(self, selector: str, text: str) -> None:
        """Types over what the field holds."""
        self.click(selector)
        self.value("document.activeElement.select()")
        for character in text:
            self.insert(character)

    def insert(self, character: str) -> None:
        self.call("Input.insertText", text=character)

    def choose(self, selector: str, label: str) -> None:
        self.value(
            f"""{{ const menu = document.querySelector({json.dumps(selector)});
                   menu.value = [...menu.options].find(o => o.text == {json.dumps(label)}).value;
                   menu.dispatchEvent(new Event("input", {{bubbles: true}})) }}"""
        )

    def press(self, key: str) -> None:
        text = "\r" if key == "Enter" else ""
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, text=text,
                      windowsVirtualKeyCode=KEY_CODES[key])  # fmt: skip

    def screen(self, width: int, height: int, scheme: str = "light") -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)  # fmt: skip
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.call("Emulation.setEmulatedMedia", features=features)
