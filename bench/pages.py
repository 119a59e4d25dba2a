"""Times the pages of `ratebook desk`, which it starts on the scratch folder's book."""

import ctypes
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from desk import BOOK, Desk, Failure
from table import Sample


@dataclass(frozen=True)
class Server:
    pid: int
    port: int
    root: str

    def cpu_seconds(self) -> float:
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)

    def peak_bytes(self) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024

    def time(self, page: str) -> Sample:
        """From connecting until the page's last byte."""
        cpu_seconds, start = self.cpu_seconds(), time.perf_counter()
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request("GET", self.root + page)
        answer = connection.getresponse()
        text = answer.read().decode()
        seconds = time.perf_counter() - start
        connection.close()
        if answer.status != 200 or "messages refusals" in text:
            raise Failure(f"the desk refused {page}, with status {answer.status}")
        return Sample(seconds, self.cpu_seconds() - cpu_seconds, self.peak_bytes())


@contextmanager
def serving(desk: Desk) -> Iterator[Server]:
    command = [str(desk.build / "ratebook"), "desk", "--db", BOOK, "--no-browser"]
    with subprocess.Popen(
        command, cwd=desk.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            address = urlsplit(process.stdout.readline().strip() if process.stdout else "")
            if not address.port:
                raise Failure("the desk did not start")
            yield Server(process.pid, address.port, address.path)
        finally:
            process.terminate()
