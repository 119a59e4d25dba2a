"""Reads a built site as a visitor would find it, packed pages too, without a browser."""

import base64
import posixpath
import re
import zlib
from html import unescape
from pathlib import Path

LINK = re.compile(r'<a\b[^>]*?href=(?:"([^"]*)"|([^ >]+))[^>]*>(.*?)</a>', re.S)
RESOURCE = re.compile(r'(?:src|action|<link [^>]*href)="([^"]*)"')
NUMBER = re.compile(r"[-−]?\d+(?:\.\d+)?")


def unpack(path: Path) -> str:
    return zlib.decompress(base64.b64decode(path.read_text().split('"')[1])).decode()


def is_pack(path: Path) -> bool:
    return path.suffix == ".js" and path.read_bytes().startswith(b"ratebookPack")


def text_of(markup: str) -> str:
    return unescape(re.sub(r"<pre.*?</pre>|<script.*?</script>|<[^>]*>", " ", markup, flags=re.S))


def numbers_in(text: str) -> set[float]:
    return {float(number.replace("−", "-")) for number in NUMBER.findall(text)}


class Site:
    """`pages` has each page's markup by its address, such as "players/index.html?12"."""

    def __init__(self, folder: Path) -> None:
        paths = [path for path in folder.rglob("*") if path.is_file() and path.name[0] != "."]
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.pages = {n: body.decode() for n, body in self.files.items() if n.endswith(".html")}
        self.packs = {p.relative_to(folder).as_posix(): unpack(p) for p in paths if is_pack(p)}
        for name, text in self.packs.items():
            shelf, pack = posixpath.split(name)
            if shelf in ("players", "events", "calculations"):
                group = pack[: pack.find("-") + 1]
                for record in text.split("\x1e")[1:]:
                    key, _, body = record.split("\x1f")
                    self.pages[f"{shelf}/index.html?{group}{key}"] = body

    def addresses(self) -> set[str]:
        return set(self.pages) | {name for name in self.files if not name.endswith(".js")}

    def everything(self) -> str:
        """All that anyone could read there."""
        files = [body.decode() for name, body in self.files.items() if name not in self.packs]
        return "\n".join([*self.files, *files, *self.packs.values()])

    def faults(self) -> list[str]:
        """Dead links, and figures that the calculation which they link to does not show."""
        faults = []
        for address, markup in self.pages.items():
            links = [(quoted or bare, words) for quoted, bare, words in LINK.findall(markup)]
            for link, words in links + [(link, "") for link in RESOURCE.findall(markup)]:
                if fault := self.fault_of(address, link, words):
                    faults.append(f"{address}: {link} {fault}")
        return faults

    def fault_of(self, address: str, link: str, words: str) -> str:
        target, _, fragment = link.partition("#")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(address), target)) if target else address
        target = "games.html" if target.startswith("games.html?") else target
        if target not in self.pages and target not in self.files:
            return "is dead"
        page = self.pages.get(target, "")
        if fragment and not re.search(f'id="?{fragment}[" >]', page):
            return "has no such place"
        if not target.startswith("calculations/") or target == address:
            return ""
        if fragment:
            page = "".join(re.findall(f"<section id={fragment}>.*?</section>", page, re.S))
        figures = numbers_in(re.sub(r"^.*: ", "", text_of(words)))
        steps = text_of(page.partition("<section")[2])
        return "" if figures <= numbers_in(steps) else f"does not show {figures}"
