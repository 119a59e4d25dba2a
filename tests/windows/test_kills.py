"""A command happens whole or not at all, through a kill, Ctrl-C or a second writer."""
import csv
import random
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

from systems import WINDOWS, InFolder, report

WORKLOAD = ["--players", "3000", "--games", "60000", "--months", "6"]
KILLS = 10


class Kills(InFolder):
    def setUp(self):
        super().setUp()
        self.book = self.folder / "ratebook.db"
        self.journal = self.folder / "ratebook.db-journal"
        self.generate("list.csv", "club", "list", *WORKLOAD)
        self.generate("games.csv", "club", "csv", *WORKLOAD)
        self.windows("init", "--rules", "club-elo")
        self.windows("takeover", "list.csv", "--period", "2023-12")

    def state(self):
        """The .exe opens the book first, so that it is the one to undo a half-made change."""
        state = [self.windows(words, "--format", "csv") for words in ["events", "list"]]
        with closing(sqlite3.connect(self.book)) as book:
            self.assertEqual(book.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
        return state

    def writing(self, *words):
        """Starts the command, and returns once it has begun to write."""
        process = subprocess.Popen([WINDOWS, *words], cwd=self.folder, stdin=subprocess.DEVNULL,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        while not self.journal.exists() and process.poll() is None:
            time.sleep(0.001)
        return process

    def test_a_killed_command_leaves_the_book_as_before_or_as_after(self):
        chance = random.Random(1)
        for words in [("import", "games.csv"), ("close", "2024-06")]:
            before = self.state()
            start = self.book.read_bytes()
            whole = self.writing(*words)
            began = time.monotonic()
            self.assertEqual(whole.wait(), 0)
            seconds = time.monotonic() - began
            after = self.state()
            end = self.book.read_bytes()
            cut_short = 0
            for _ in range(KILLS):
                self.book.write_bytes(start)
                process = self.writing(*words)
                time.sleep(chance.uniform(0, seconds))
                process.kill()
                process.wait()
                cut_short += self.journal.exists()
                self.assertIn(self.state(), [before, after])
                self.windows("verify")
                self.journal.unlink(missing_ok=True)  # one that SQLite had not begun to trust
            self.assertGreater(cut_short, 0)
            self.book.write_bytes(end)

    def test_ctrl_c_changes_nothing(self):
        before = self.book.read_bytes()
        process = self.writing("import", "games.csv")
        process.send_signal(signal.SIGINT)  # which Wine turns into Ctrl-C
        self.assertIn(b"interrupted; nothing was changed", process.stderr.read())
        self.assertEqual(process.wait(), 1)
        self.assertEqual(self.book.read_bytes(), before)

    def test_a_second_writer_waits_its_turn(self):
        self.write("late.csv", report("Evening"))
        first = self.writing("import", "games.csv")
        self.windows("import", "late.csv", "--unmatched", "new")
        self.assertEqual(first.wait(), 0)
        events = list(csv.DictReader(self.state()[0].splitlines()))
        games = len((self.folder / "games.csv").read_bytes().splitlines()) - 1
        self.assertEqual(sum(int(e["games"]) + int(e["forfeits"]) for e in events), games + 1)
        self.windows("verify")
