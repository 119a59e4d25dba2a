"""A double click, and a book dropped on the program. A script stands in for the browser."""
import os
import subprocess
import sys
import time
import urllib.parse
from pathlib import Path

from systems import PROJECT, WINDOWS, InFolder, on_windows, report

sys.path.append(str(PROJECT / "tests/browser"))
from running_desk import PATIENCE_SECONDS, Desk  # noqa: E402

USERS = Path(os.environ["WINEPREFIX"]) / "drive_c/users"


def forget_earlier_runs():
    for pattern in ["*/Documents/*.db*", "*/AppData/Local/ratebook-*"]:
        for path in USERS.glob(pattern):
            path.unlink()


class Click(InFolder):
    def setUp(self):
        super().setUp()
        forget_earlier_runs()
        self.addCleanup(forget_earlier_runs)
        self.write("bin/xdg-open", '#!/bin/sh\necho "$1" >"$0.part" && mv "$0.part" "$0.address"\n')
        (self.folder / "bin/xdg-open").chmod(0o755)

    def click(self, *dropped):
        """Gives the desk at the address that the browser was sent to."""
        desk = Desk()
        self.addCleanup(desk.close)
        path = f"{self.folder}/bin:{os.environ['PATH']}"
        desk.process = subprocess.Popen([WINDOWS, *dropped], cwd=self.folder, stdin=subprocess.DEVNULL,
                                        stdout=subprocess.DEVNULL, env={**os.environ, "PATH": path})
        opened = self.folder / "bin/xdg-open.address"
        end = time.monotonic() + PATIENCE_SECONDS
        while not opened.exists() and time.monotonic() < end:
            time.sleep(0.05)
        address = urllib.parse.urlsplit(opened.read_text().strip())
        opened.unlink()
        desk.host, desk.root = address.netloc, address.path
        return desk

    def test_the_first_click_makes_a_book_in_documents_and_the_next_offers_it(self):
        first = self.click()
        self.assertNotIn("Go on with", first.get("start").text)
        fields = {"title": "Βαθμολογία", "rules": "club-elo"}
        preview = first.post("new-book", **fields)
        first.post("new-book", **fields, proposal=preview.value("proposal"),
                   confirm=preview.value("confirm"))
        self.assertEqual(len(list(USERS.glob("*/Documents/Βαθμολογία.db"))), 1)
        first.post("stop")
        first.wait()

        second = self.click()
        start = second.get("start")
        self.assertIn("Go on with Βαθμολογία.db", start.text)
        self.assertIn("0 players in the register", second.post("open", book=start.value("book")).text)

    def test_a_dropped_book_opens_and_a_synchronised_folder_is_warned_of(self):
        (self.folder / "OneDrive - Ομοσπονδία").mkdir()
        book = on_windows(self.folder / "OneDrive - Ομοσπονδία/Το βιβλίο.db")
        self.write("a.csv", report("Open"))
        self.windows("init", "--rules", "club-elo", "--db", book)
        self.windows("import", "a.csv", "--db", book)
        today = self.click(book).get("today").text
        self.assertIn("2 players in the register", today)
        self.assertIn("OneDrive synchronises", today)

    def test_a_dropped_report_is_told_where_to_go(self):
        self.write("a.csv", report("Open"))
        self.assertIn("Only a book", self.refusal(on_windows(self.folder / "a.csv")))
