"""What an officer does at the desk, in Chromium."""

import json
import time
from pathlib import Path

from chromium import PATIENCE_SECONDS, Browser


class Officer(Browser):
    def visit(self, address: str, until: str = "true") -> None:
        self.value("window.left = true")
        self.call("Page.navigate", url=address)
        self.arrive(until)

    def arrive(self, until: str = "true") -> None:
        """Waits for a page after the one that was marked as left, in which `until` holds."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                if self.value(f"!window.left && document.readyState == 'complete' && !!{until}"):
                    return
            except RuntimeError:  # asked between two pages
                pass
            time.sleep(0.02)
        raise TimeoutError(f"no other page came: {self.text()}")

    def mark(self, words: str, within: str = "body") -> str:
        """A selector of the first link, button or label there that begins with the words."""
        found = self.value(
            f"""{{ document.querySelector("[data-mark]")?.removeAttribute("data-mark");
                   const all = document.querySelectorAll(
                       {json.dumps(within)} + " :is(a, button, label, summary):not(.unseen)");
                   const one = [...all].find(e => e.textContent.trim().toLowerCase()
                       .startsWith({json.dumps(words.lower())}));
                   one?.setAttribute("data-mark", ""); !!one }}"""
        )
        assert found, f'no "{words}" in: {self.text()}'
        return "[data-mark]"

    def follow(self, words: str, within: str = "body") -> None:
        """Clicks what leads to another page."""
        selector = self.mark(words, within)
        self.value("window.left = true")
        self.click(selector)
        self.arrive()

    def tick(self, words: str) -> None:
        self.click(self.mark(words))

    def fill(self, **fields: str) -> None:
        for name, text in fields.items():
            self.value(
                f"""{{ const field = document.querySelector("main [name={name.replace("_", "-")}]");
                       field.value = {json.dumps(text)};
                       field.dispatchEvent(new Event("input", {{bubbles: true}})) }}"""
            )

    def drop(self, *paths: Path) -> None:
        """Drags files or folders onto the page, which sends them at once."""
        self.value("window.left = true")
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=300, y=300, data=data)
        self.arrive()

    def key(self, character: str) -> None:
        self.call("Input.dispatchKeyEvent", type="keyDown", key=character, text=character)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=character)

    def preview(self) -> None:
        self.follow("Preview", ".fields")

    def confirm(self) -> None:
        assert self.texts("[name=confirm]"), self.text()
        self.value("window.left = true")
        self.click("[name=confirm]")
        self.arrive()
        assert self.texts(".done h2") == ["Done"], self.text()

    def text(self) -> str:
        return str(self.value("document.querySelector('main').innerText"))
