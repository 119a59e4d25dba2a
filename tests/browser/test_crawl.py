"""The whole site of each built-in rule set, plain and packed, through a life of corrections."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from crawler import Site, text_of

RULE_FILES = sorted((Path(__file__).parents[2] / "config").glob("*.yaml"))

# Made-up players, all in Greek letters, so that any Latin word on a Greek page is the program's.
TAKEN_OVER = """id,name,rating,games,sex,birth,club,federation
1,"Αλφαίου, Άννα",1900,60,F,1980,Φάρος,
2,"Βητάς, Βύρων",1850,60,M,1971,ΦΑΡΟΣ,
3,"Γαμμάκης, Γιώργος",1700,20,M,1990,Λιμάνι,
4,"Δελτίδου, Δήμητρα",1650,14,F,2011,Λιμάνι,
5,"Εψιλάντης, Ερμής",2450,200,M,1965,,
6,"Ζητάκη, Ζωή",1500,40,F,1999,Ακρωτήρι,
7,"Ητάκος, Ηλίας",1600,40,M,1950,Φάρος,
8,"Θητάκης, Θωμάς",1620,40,M,1955,Φάρος,
12,"Λαμδάκης, Λ.",1580,40,M,1977,,
"""
OTHERS = """id,name,birth,federation
9,"Ιωτάκης, Ιάσων",2013,
10,"Καππάτος, Κίμων",1988,ESP
11,"Λαμδάκης, Λέων",1977,
"""
RESULTS = ["1-0", "1/2-1/2", "0-1", "1-0", "0-1", "1-0", "1/2-1/2"]
# For each length of period: the one taken over, and the one of the last games.
PERIODS = {"year": ("2022", "2024"), "half-year": ("2022-H2", "2024-H1"), "month": ("2023-04", "2024-01")}
# Symbols and the names of rule sets, classes, files and programs.
NOT_ENGLISH = re.compile(
    r"Ratebook|JavaScript|Swiss-Manager|Vega|Glicko|US Chess|Quick|Blitz|Regular|standard|[0-9a-f]{12,}|"
    r"women-\w+|higher|master|thematic|ineligible|open|"
    + "|".join(sorted((file.stem for file in RULE_FILES), reverse=True))
)


def games():
    """A round robin, a league that spans periods, and a Swiss with a forfeit and a foreigner."""
    rows = []
    for turn, (one, other) in enumerate((a, b) for a in (1, 2, 3, 9) for b in (1, 2, 3, 9) if a < b):
        rows.append(f"Πουλ,round-robin,2023-05-{10 + turn},,{one},{other},{RESULTS[turn]}")
    for turn, month in enumerate(["2023-05", "2023-06", "2023-07", "2023-08"]):
        rows.append(f"Λίγκα,team,{month}-20,{turn + 1},{1 + turn % 2},{4 + turn},{RESULTS[turn + 1]}")
        rows.append(f"Λίγκα,team,{month}-20,{turn + 1},3,{8 if turn % 2 else 11},{RESULTS[turn]}")
    for turn in range(7):
        field = [1, 2, 3, 4, 5, 6, 7]
        rows.append(f"Ελβετικό,swiss,2024-01-{10 + turn},{turn + 1},9,{field[turn]},{RESULTS[turn]}")
        result = "+-" if turn == 3 else RESULTS[turn - 1]
        rows.append(f"Ελβετικό,swiss,2024-01-{10 + turn},{turn + 1},10,{field[turn - 2]},{result}")
    return "event,system,date,round,white,black,result\n" + "\n".join(rows) + "\n"


class Crawl(unittest.TestCase):
    def ratebook(self, line):
        command = [os.environ["RATEBOOK"], *line.split(), "--db", "ratebook.db"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def build(self, name, options=""):
        self.ratebook(f"site {name} {options}")
        site = Site(self.folder / name)
        self.assertEqual(site.faults(), [])
        return site

    def rebuild(self):
        """Builds both forms again. No address may die, and each page is as a new build has it."""
        for name, options in ("plain", ""), ("packed", "--pack-above 0"):
            site = self.build(name, options)
            lost = self.addresses.get(name, set()) - site.addresses()
            self.assertEqual([address for address in lost if not self.may_die(address)], [])
            self.addresses[name] = site.addresses()
            self.builds += 1
            self.ratebook(f"site new-{self.builds} {options}")
            new = Site(self.folder / f"new-{self.builds}")
            self.assertEqual([name for name, body in new.files.items() if site.files[name] != body], [])
        return site

    def live_through(self, rule_file):
        taken_over, last = PERIODS[re.search(r"period: ([\w-]+)", rule_file.read_text())[1]]
        in_class = "--class open" if "iccf" in rule_file.stem else ""
        for name, text in [
            ("list.csv", TAKEN_OVER), ("others.csv", OTHERS), ("games.csv", games()),
            ("outside.csv", "id,rating,date\n10,2000,2022-01-01\n"),
            ("omitted.csv", "event,date,white,black,result\nΞεχασμένο,2023-06-01,6,7,1-0\n"),
        ]:  # fmt: skip
            (self.folder / name).write_text(text, encoding="utf-8")
        self.ratebook(f"init --rules {rule_file.stem} --federation GRE")
        self.ratebook(f"takeover list.csv --period {taken_over}")
        self.ratebook("players import others.csv")
        self.ratebook("outside import outside.csv")
        self.ratebook(f"import games.csv {in_class}")
        self.ratebook(f"close {last}")
        self.rebuild()

        self.ratebook("correct result Πουλ 1 2 0-1 --cause data-entry --reason Hushhush")
        self.ratebook(f"import omitted.csv {in_class} --cause omitted --reason Hushhush")
        self.ratebook("players merge 11 12 --cause other --reason Hushhush")
        self.rebuild()

        self.ratebook("republish")
        self.ratebook(f"reopen {last} --reason Hushhush")
        self.ratebook("correct result Ελβετικό 9 1 0-1")
        self.ratebook(f"close {last}")
        self.ratebook("players edit 6 --private")
        self.ratebook("players erase 5")
        self.may_die = re.compile(r"^(players|calculations)/.*\b5(\.html)?$").search
        everything = self.rebuild().everything()
        for secret in "Hushhush", "Ζητάκη", "zitaki", "Ακρωτήρι", "Εψιλάντης", "epsilantis", "Born 201", "end of 2029":
            self.assertNotIn(secret, everything)
        self.assertIsNone(re.search(r"(0000|[;\t ])201[13][;\t ]", everything))

        for address, markup in self.build("greek", "--language el").pages.items():
            self.assertEqual(re.findall("[A-Za-z][a-z]{3,}", NOT_ENGLISH.sub("", text_of(markup))), [], address)


def crawl_of(rule_file):
    def test(self):
        with tempfile.TemporaryDirectory() as folder:
            self.folder, self.addresses, self.builds = Path(folder), {}, 0
            self.may_die = lambda address: False
            self.live_through(rule_file)

    return test


for file in RULE_FILES:
    setattr(Crawl, f"test_{file.stem.replace('-', '_')}", crawl_of(file))


if __name__ == "__main__":
    unittest.main()
