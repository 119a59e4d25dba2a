"""The sections of `make bench` in which a book grows old. Each function is one repeat."""

import csv
import random
import re
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

from desk import BOOK, Desk, correction
from table import YARDSTICK, Target

HEADER = "event,date,round,white,black,result\n"
WEEKS = 520
MANUAL = Path(__file__).parent.parent / "docs/sql.md"


def people(desk: Desk) -> list[dict[str, str]]:
    with open(desk.folder / desk.file("list"), encoding="utf-8") as file:
        return list(csv.DictReader(file))


def months_of_games(desk: Desk) -> list[str]:
    """The rows of each month. A terse event's name begins with that."""
    lines = (desk.folder / desk.file("csv")).read_text().splitlines(keepends=True)[1:]
    return ["".join(rows) for _, rows in groupby(lines, lambda line: line[: len("2024-01")])]


def years(desk: Desk) -> None:
    """Each month has an outside list in which a twentieth have changed, an import and a close."""
    section, work, dice = desk.section, desk.workload, random.Random(desk.seed)
    ratings = {person["id"]: int(person["rating"]) for person in people(desk)}
    ids = list(ratings)
    desk.taken_over_book()
    before = desk.size()
    for month, games in enumerate(months_of_games(desk), 1):
        for player in dice.sample(ids, len(ids) // 20):
            ratings[player] += dice.choice((-1, 1)) * dice.randint(1, 15)
        rows = "".join(f"{player},{rating}\n" for player, rating in ratings.items())
        (desk.folder / "outside.csv").write_text(f"id,rating\n{rows}")
        (desk.folder / "games.csv").write_text(HEADER + games)
        if month == work.months:
            desk.time("site pages", "site, first")
        for label, command in {
            "outside import": f"outside import outside.csv --date {work.period(month)}-01",
            "import": "import games.csv",
            "close": f"close {work.period(month)}",
        }.items():
            sample = desk.run(command)
            if month in (2, work.months):
                section.add(f"{label}, month {month}", sample)
    again, last = "site, after one more close", f"outside import, month {work.months}"
    desk.time("site pages", again)
    desk.remove("pages")
    second = "outside import, month 2"
    memory = section.typical(last).peak_bytes / section.typical(second).peak_bytes
    section.judge(last, section.ratio(last, second), Target("×", 1.5, 1))
    section.judge("its memory, against month 2's", memory, Target("×", 1.5, 1))
    section.judge(again, section.ratio(again, "site, first"), Target("×", 0.5, 0.2))
    growth = (desk.size() - before) / work.games
    section.judge("growth of the book, for each game", growth, Target("B", 140, 90))
    desk.time("verify")
    desk.digest("the last list", only_latest=True)


def ladder(desk: Desk) -> None:
    """One sheet grows, and is imported whole each week. Each month is closed."""
    work, dice = desk.workload, random.Random(desk.seed)
    names = [person["name"] for person in people(desk)]
    desk.taken_over_book("club-elo")
    sheet = desk.folder / "ladder.csv"
    sheet.write_text("event,date,white,black,result\n")
    for week in range(WEEKS):
        day = date(work.year, 1, 1) + timedelta(weeks=week)
        players = dice.sample(names, len(names))
        with open(sheet, "a", encoding="utf-8") as file:
            for white, black in zip(players[::2], players[1::2]):
                result = dice.choice(("1-0", "0-1", "1/2-1/2"))
                file.write(f'Ladder,{day},"{white}","{black}",{result}\n')
        samples = {"import": desk.run("import ladder.csv")}
        if (day + timedelta(weeks=1)).month != day.month:
            samples["close"] = desk.run(f"close {day:%Y-%m}")
        if week < 5 or week >= WEEKS - 5:
            for label, sample in samples.items():
                desk.section.add(f"{label}, {'first' if week < 5 else 'last'} weeks", sample)
    desk.time("verify")
    times = desk.size() / desk.size(sheet.name)
    desk.section.judge("the book, against the last sheet", times, Target("×", 10, 3))


def analysts(desk: Desk) -> None:
    """An example that names a player or a period, or reads the latest list, has a second."""
    section = desk.section
    desk.yardstick()
    if not (desk.folder / "republished.db").exists():
        desk.closed_book()
        for game in desk.games(10, 1000):
            desk.run(correction(game))
            desk.run("republish")
        desk.copy(BOOK, "republished.db")
    for title, query in re.findall(r"([^\n]+):\n\n```sql\n(.*?)```", MANUAL.read_text(), re.S):
        query = query.replace("'2003'", f"'{desk.workload.period(2)}'")
        section.add(title, desk.execute(["sqlite3", "-readonly", "republished.db", query]))
        if re.search(r"id = '|period = '|current_ratings", query):
            section.judge(title, section.typical(title).seconds, Target("s", 1))
        else:
            section.judge(title, section.ratio(title, YARDSTICK), Target("T", 3))
