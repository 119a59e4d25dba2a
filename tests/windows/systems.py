"""The two programs, and a scratch folder with a Greek name for each test. `make windows-test` sets
the variables that name them. All players are made up."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["WINDOWS"])
LINUX = os.environ["RATEBOOK"]
WINDOWS = str(BUILD / "ratebook")
RULE_SETS = sorted(path.stem for path in (PROJECT / "config").glob("*.yaml"))


def report(event, day="2024-01-10", white="Δήμου, Άννα", black="Πέτρου, Νίκος"):
    return f'event,date,white,black,result\r\n{event},{day},"{white}","{black}",1-0\r\n'


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class InFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="Σκάκι ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))

    def generate(self, name, *words):
        (self.folder / name).write_bytes(self.bytes_of(os.environ["GENERATOR"], *words))

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def finished(self, words, status, given=b""):
        done = subprocess.run(words, cwd=self.folder, input=given, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, status, f"{words}: {done.stderr.decode()}")
        return done

    def bytes_of(self, *words, given=b""):
        return self.finished(words, 0, given).stdout

    def windows(self, *words, given=b""):
        return self.bytes_of(WINDOWS, *words, given=given).decode()

    def refusal(self, *words):
        return self.finished([WINDOWS, *words], 1).stderr.decode()
