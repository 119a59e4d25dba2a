"""A scratch folder with one workload's files, and the means to time commands in it."""

import csv
import hashlib
import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from table import YARDSTICK, Sample, Section
from workbook import write_workbook

BOOK = "ratebook.db"
RULES = "fide-2024"
LAST_YEAR = 2025
PERIOD_MONTHS = {"eso-2003": 12, "iccf-2001": 6}
CAUSE = "--cause data-entry --reason benchmark"


class Failure(Exception):
    """A command did not exit 0."""


@dataclass(frozen=True)
class Workload:
    """One of the generator's, with any further options for it."""

    name: str
    players: int
    games: int
    months: int
    options: str = ""

    @property
    def year(self) -> int:
        """The first, such that the last is over."""
        return LAST_YEAR - (self.months - 1) // 12

    def period(self, month: int, rules: str = RULES) -> str:
        """The period of a month, counted from 1. The taken-over list is that of month 0."""
        year, within = divmod(self.year * 12 + month - 1, 12)
        names = {12: f"{year}", 6: f"{year}-H{within // 6 + 1}", 1: f"{year}-{within + 1:02}"}
        return names[PERIOD_MONTHS.get(rules, 1)]

    def last(self, rules: str = RULES) -> str:
        return self.period(self.months, rules)


def import_command(file: str, rules: str = RULES) -> str:
    return f"import {file}" + (" --class open" if rules == "iccf-2001" else "")


def correction(game: dict[str, str]) -> str:
    """The command that gives a row of the games' CSV another result."""
    result = "0-1" if game["result"] == "1-0" else "1-0"
    return (
        f"correct result {shlex.quote(game['event'])} {game['white']} {game['black']} {result}"
        f" --round {game['round']} {CAUSE}"
    )


class Desk:
    """Commands run in `folder`, on the book BOOK, and their samples go to `section`."""

    def __init__(self, build: Path, folder: Path, seed: int, workload: Workload) -> None:
        self.build = build
        self.folder = folder
        self.seed = seed
        self.workload = workload
        self.section = Section("")

    def execute(self, command: list[str], output: str = "output", within: str = ".") -> Sample:
        figures = self.folder / "figures"
        with open(self.folder / output, "wb") as stdout:
            done = subprocess.run(
                [str(self.build / "bench/stopwatch"), str(figures), *command],
                cwd=self.folder / within,
                env={**os.environ, "RATEBOOK_DB": BOOK},
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=subprocess.PIPE,
                check=False,
            )
            os.fsync(stdout.fileno())
        if done.returncode != 0:
            said = done.stderr.decode(errors="replace")[-2000:]
            raise Failure(f"{shlex.join(command)} exited {done.returncode}\n{said}")
        seconds, cpu_seconds, peak_bytes = figures.read_text().split()
        return Sample(float(seconds), float(cpu_seconds), int(peak_bytes))

    def run(self, command: str) -> Sample:
        """Runs a Ratebook command without giving it a row."""
        return self.execute([str(self.build / "ratebook"), *shlex.split(command)])

    def time(self, command: str, label: str = "") -> Sample:
        sample = self.run(command)
        self.section.add(label or command.replace(f" {CAUSE}", ""), sample)
        return sample

    def rows(self, command: str) -> Iterator[dict[str, str]]:
        self.run(f"{command} --format csv -o rows.csv")
        with open(self.folder / "rows.csv", encoding="utf-8-sig") as file:
            yield from csv.DictReader(file)
        self.remove("rows.csv")

    def yardstick(self) -> None:
        command = ["sqlite3", "yardstick.db", f".import --csv {self.file('csv')} games"]
        self.section.add(YARDSTICK, self.execute(command))
        self.remove("yardstick.db")

    def file(self, output: str, options: str = "") -> str:
        """The name of that output of the generator, which is written when first asked for."""
        name = f"{output}{options.replace(' ', '')}.in"
        if not (self.folder / name).exists():
            work = self.workload
            command = [str(self.build / "bench/generate"), work.name, output]
            command += f"--seed {self.seed} --players {work.players} --games {work.games}".split()
            command += f"--months {work.months} --year {work.year} {work.options} {options}".split()
            if output == "trf":
                (self.folder / name).mkdir()
                self.execute(command, within=name)
                os.sync()
            else:
                self.execute(command, output=name)
        return name

    def workbook(self) -> str:
        """The name of a workbook with the rows of the games' CSV."""
        path = self.folder / "games.xlsx"
        if not path.exists():
            with open(self.folder / self.file("csv"), encoding="utf-8") as file:
                write_workbook(path, csv.reader(file))
        return path.name

    def size(self, name: str = BOOK) -> int:
        return (self.folder / name).stat().st_size

    def games(self, count: int, step: int = 1) -> list[dict[str, str]]:
        """The first rows of the games' CSV, or every so many."""
        with open(self.folder / self.file("csv"), encoding="utf-8") as file:
            return list(islice(csv.DictReader(file), 0, count * step, step))

    def remove(self, name: str) -> None:
        path = self.folder / name
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)

    def copy(self, source: str, name: str) -> None:
        """The copy is on the disk at once, so that no timed command has to flush it."""
        shutil.copyfile(self.folder / source, self.folder / name)
        with open(self.folder / name, "rb") as file:
            os.fsync(file.fileno())

    def new_book(self, rules: str = RULES) -> Sample:
        self.remove(BOOK)
        return self.run(f"init --rules {rules} --federation GRE")

    def takeover(self, file: str, rules: str = RULES) -> Sample:
        return self.run(f"takeover {file} --period {self.workload.period(0, rules)}")

    def taken_over_book(self, rules: str = RULES) -> None:
        kept = f"{rules}.db"
        if (self.folder / kept).exists():
            self.copy(kept, BOOK)
        else:
            self.new_book(rules)
            self.takeover(self.file("list"), rules)
            self.copy(BOOK, kept)

    def closed_book(self) -> None:
        if (self.folder / "closed.db").exists():
            self.copy("closed.db", BOOK)
        else:
            self.taken_over_book()
            self.run(import_command(self.file("csv")))
            self.run(f"close {self.workload.last()}")
            self.copy(BOOK, "closed.db")

    def digest(self, name: str, only_latest: bool = False) -> None:
        """Notes one digest of the book's editions as CSV, in the section's first repeat."""
        if name not in self.section.digests:
            digest = hashlib.sha256()
            for edition in [""] if only_latest else [r["edition"] for r in self.rows("editions")]:
                self.run(f"list {edition} --format csv")
                digest.update((self.folder / "output").read_bytes())
            self.section.digests[name] = digest.hexdigest()[:16]
