"""A desk of the program in $RATEBOOK, running in a folder of its own."""

import html.parser
import http.client
import os
import re
import shutil
import subprocess
import tempfile
import urllib.parse
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
DEMO = PROJECT / "fixtures" / "demo"
PROGRAM = os.environ.get("RATEBOOK", str(PROJECT / "build" / "ratebook"))
PATIENCE_SECONDS = 60


class JobForm(html.parser.HTMLParser):
    """What a browser would send of a page's fields."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, str] = {}
        self.menu = self.prose = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        has = {name: value or "" for name, value in attrs}
        if tag == "input" and (has.get("type") not in ("checkbox", "radio", "file", "search") or "checked" in has):
            self.fields[has["name"]] = has.get("value", "")
        elif tag == "option" and "selected" in has:
            self.fields[self.menu] = has["value"]
        elif tag == "select":
            self.menu = has["name"]
        elif tag == "textarea":
            self.prose = has["name"]

    def handle_data(self, data: str) -> None:
        if self.prose:
            self.fields[self.prose], self.prose = data[1:], ""


class Reply:
    def __init__(self, response: http.client.HTTPResponse) -> None:
        self.status = response.status
        self.headers = response.headers
        self.content = response.read()
        self.text = self.content.decode(errors="replace")

    def form(self) -> dict[str, str]:
        parser = JobForm()
        parser.feed(self.text)
        return parser.fields

    def value(self, name: str) -> str:
        """That of the page's field or button of this name."""
        found = re.search(rf'name="?{name}"? value="([^"]*)"', self.text)
        assert found, f"no {name} in {self.text}"
        return found[1]


class Desk:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.temporary = self.folder / "temporary"
        self.temporary.mkdir()
        self.process: subprocess.Popen[str] | None = None

    def command(self, *words: str | Path, book: str = "ratebook.db") -> str:
        done = subprocess.run(
            [PROGRAM, "--db", book, *words],
            cwd=self.folder, capture_output=True, encoding="utf-8", check=False,
        )  # fmt: skip
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self) -> None:
        self.process = subprocess.Popen(
            [PROGRAM, "desk", "--no-browser", "--db", "ratebook.db"],
            cwd=self.folder, env={**os.environ, "TMPDIR": str(self.temporary)},
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8",
        )  # fmt: skip
        assert self.process.stdout
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:"), self.process.communicate()
        parts = urllib.parse.urlsplit(self.address)
        self.host, self.root = parts.netloc, parts.path

    def wait(self) -> None:
        """Until it has stopped, which it must do cleanly."""
        assert self.process
        _, complaints = self.process.communicate(timeout=PATIENCE_SECONDS)
        assert self.process.returncode == 0, complaints

    def close(self) -> None:
        if self.process and self.process.poll() is None:
            self.post("stop")
        if self.process and self.process.stderr and not self.process.stderr.closed:
            self.wait()
        shutil.rmtree(self.folder)

    def request(self, method: str, path: str, body: bytes | None = None, **headers: str) -> Reply:
        connection = http.client.HTTPConnection(self.host, timeout=PATIENCE_SECONDS)
        try:
            named = {name.replace("_", "-"): text for name, text in headers.items()}
            connection.request(method, path, body, named)
            return Reply(connection.getresponse())
        finally:
            connection.close()

    def get(self, page: str) -> Reply:
        return self.request("GET", urllib.parse.urljoin(self.root, page).partition("#")[0])

    def post(self, page: str, files: dict[str, bytes] | None = None, **fields: str) -> Reply:
        """Sends a form as its own page would, and goes on to where the answer leads."""
        parts = [(f'name="{name.replace("_", "-")}"', text.encode()) for name, text in fields.items()]
        parts += [(f'name="files"; filename="{name}"', data) for name, data in (files or {}).items()]
        body = b"".join(
            f"--cut-here\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + data + b"\r\n"
            for head, data in parts
        )
        kind = "multipart/form-data; boundary=cut-here" if parts else "application/x-www-form-urlencoded"
        reply = self.request("POST", self.root + page, body + b"--cut-here--\r\n" if parts else b"",
                             Origin=f"http://{self.host}", Content_Type=kind)  # fmt: skip
        if reply.status != 303:
            return reply
        return self.get(urllib.parse.urljoin(self.root + page, reply.headers["Location"]))
