"""The two systems give the same bytes, and can take turns at one book."""
import json
import re
import shutil
import sqlite3
from contextlib import closing

from systems import LINUX, PROJECT, RULE_SETS, WINDOWS, InFolder

WORKLOAD = ["--players", "300", "--games", "12000", "--months", "24"]


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class SameFigures(InFolder):
    def both(self, *words):
        """Runs the command on each system's own book. They must print the same."""
        linux = self.bytes_of(LINUX, *words, "--db", "linux.db")
        self.assertEqual(self.bytes_of(WINDOWS, *words, "--db", "windows.db"), linux, words)
        return linux

    def test_every_rule_set_gives_the_same_lists_and_digests(self):
        self.generate("list.csv", "club", "list", *WORKLOAD)
        self.generate("games.csv", "club", "starts", *WORKLOAD)
        for rules in RULE_SETS:
            with self.subTest(rules):
                self.compare(rules)

    def compare(self, rules):
        for book in self.folder.glob("*.db"):
            book.unlink()
        for program, book in [(LINUX, "linux.db"), (WINDOWS, "windows.db")]:
            self.bytes_of(program, "init", "--rules", rules, "--db", book)
        self.both("takeover", "list.csv", "--valid-from", "2024-01-01")
        self.both("import", "games.csv")
        self.both("close", self.last_period())
        self.assertEqual(self.digests_of_rows("windows.db"), self.digests_of_rows("linux.db"))
        # A published digest covers the time of each command, so those are compared within a book.
        printed = self.bytes_of(LINUX, "editions", "--format", "json", "--db", "windows.db")
        self.assertEqual(self.bytes_of(WINDOWS, "editions", "--format", "json", "--db", "windows.db"),
                         printed)
        editions = json.loads(printed)
        self.assertGreater(len(editions), 1)
        for edition in editions[1::len(editions) // 4 + 1] + editions[-1:]:
            listed = self.both("list", edition["edition"], "--format", "csv").splitlines()
            self.assertGreater(len(listed), 100)
        self.both("explain", listed[1].decode().split(",")[1], editions[-1]["edition"])
        self.bytes_of(LINUX, "verify", "--db", "windows.db")
        self.bytes_of(WINDOWS, "verify", "--db", "linux.db")

    def digests_of_rows(self, name):
        with closing(sqlite3.connect(self.folder / name)) as book:
            return book.execute("SELECT rows_digest FROM edition_facts ORDER BY edition").fetchall()

    def last_period(self):
        status = self.bytes_of(LINUX, "status", "--db", "linux.db").decode()
        return max(re.findall(r"^\s*(2025\S*)", status, re.MULTILINE))

    def test_the_demo_and_its_site_are_the_same(self):
        demo = PROJECT / "fixtures/demo/demo.sh"
        printed = []
        for program in [LINUX, WINDOWS]:
            shutil.rmtree(self.folder / "demo", ignore_errors=True)
            story = self.bytes_of(demo, program, "demo").decode().replace(program, "ratebook")
            printed.append(re.sub(r"Digest \w+", "", story).replace("\\", "/"))
        self.assertEqual(printed[1], printed[0])

        self.bytes_of(LINUX, "site", "linux", "--db", "demo/ratebook.db")
        self.bytes_of(WINDOWS, "site", "windows", "--db", "demo/ratebook.db")
        sites = [files_in(self.folder / name) for name in ["linux", "windows"]]
        self.assertEqual(sites[1].keys(), sites[0].keys())
        self.assertEqual([name for name in sites[0] if sites[0][name] != sites[1][name]], [])
