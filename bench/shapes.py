"""Odd shapes of data, for `make bench-shapes`. Each function is one repeat at one size."""

import random
from collections.abc import Callable

from desk import RULES, Desk, Workload, correction, import_command
from standard import one_player
from table import in_turn


def look_around(desk: Desk, rules: str = RULES) -> None:
    """Closes the imported games, and reads them back in the ways that their shape may slow."""
    player = desk.games(1)[0]["white"]
    desk.time("status")
    desk.time("forecast")
    desk.time(f"close {desk.workload.last(rules)}", "close")
    desk.time("verify")
    desk.time("backtest")
    desk.time("events")
    desk.time("event 1")
    desk.time(f"history {player}", "history")
    desk.time(f"games {player}", "games")
    desk.time(f"explain {player} {desk.workload.period(1, rules)}", "explain")
    desk.digest(rules)


def imported(output: str, rules: str = RULES) -> Callable[[Desk], None]:
    def repeat(desk: Desk) -> None:
        command = import_command(desk.file(output), rules)
        desk.taken_over_book(rules)
        desk.time(command, "import")
        desk.time(command, "import, again")
        look_around(desk, rules)

    return repeat


def one_event(desk: Desk) -> None:
    imported("trf", "eso-2003")(desk)
    desk.time("event 1 --format trf")
    desk.time(f"rate {desk.file('trf')}/0000001.trf", "rate")
    desk.time("site pages")
    desk.remove("pages")


def strangers(desk: Desk) -> None:
    """Games by name, into a book that has nobody."""
    desk.new_book("club-elo")
    desk.time(f"import {desk.file('names')} --unmatched new", "import")
    others = desk.file("names", f"--seed {desk.seed + 1}")
    desk.time(f"import {others} --unmatched new --distinct", "import others")
    desk.time(f"close {desk.workload.last()}", "close")
    desk.time("players duplicates")
    desk.digest("club-elo")


def clans(desk: Desk) -> None:
    desk.new_book()
    desk.section.add("takeover", desk.takeover(desk.file("list")))
    desk.time(f"import {desk.file('names')}", "import by name")
    desk.time(f"close {desk.workload.last()}", "close")
    one_player(desk)
    games, year = desk.workload.games // 100, desk.workload.year + 1
    others = desk.file("names", f"--seed {desk.seed + 1} --games {games} --year {year}")
    desk.time(f"import {others} --unmatched new", "import strangers")
    desk.time("players duplicates")
    desk.digest(RULES)


def fide_list(desk: Desk) -> None:
    desk.new_book()
    desk.takeover(desk.file("list", f"--players {desk.workload.players // 100}"))
    desk.time(f"outside import {desk.file('fide')} --date 2020-01-01", "outside import")
    desk.new_book()
    desk.section.add("takeover", desk.takeover(desk.file("fide")))
    desk.time("list --format fide-txt")
    desk.digest(RULES)


def correspondence(desk: Desk) -> None:
    imported("starts", "iccf-2001")(desk)
    desk.run(correction(desk.games(1)[0]))
    desk.time("republish")


def corrections(desk: Desk) -> None:
    """One game in a hundred is corrected, each by a command of its own."""
    desk.closed_book()
    games = desk.games(desk.workload.games // 100, step=100)
    samples = [desk.run(correction(game)) for game in games]
    desk.section.add("all corrections", in_turn(samples))
    desk.section.add("the first ten", in_turn(samples[:10]))
    desk.section.add("the last ten", in_turn(samples[-10:]))
    last = desk.workload.last()
    for command in ("status", "republish", "verify", "log", f"diff {last}.1 {last}.2"):
        desk.time(command)
    one_player(desk)
    desk.digest(RULES)


def pages(desk: Desk) -> None:
    desk.closed_book()
    desk.time("site pages")
    desk.time("site pages", "site pages, again")
    desk.remove("pages")


def shuffled(desk: Desk) -> None:
    header, *rows = (desk.folder / desk.file("csv")).read_bytes().splitlines(keepends=True)
    random.Random(desk.seed).shuffle(rows)
    (desk.folder / "shuffled.csv").write_bytes(b"".join([header, *rows]))
    desk.taken_over_book()
    desk.time("import shuffled.csv", "import")
    desk.time("import shuffled.csv", "import, again")
    look_around(desk)


def growing(desk: Desk, output: str = "csv") -> None:
    """One file, imported again each time that it has grown by a tenth of its final length."""
    lines = (desk.folder / desk.file(output)).read_bytes().splitlines(keepends=True)
    desk.taken_over_book("club-elo")
    samples = []
    for tenth in range(1, 11):
        (desk.folder / "growing.csv").write_bytes(b"".join(lines[: len(lines) * tenth // 10]))
        samples.append(desk.run("import growing.csv"))
    desk.section.add("ten imports", in_turn(samples))
    look_around(desk, "club-elo")


def shapes(size: float) -> dict[str, tuple[Workload, Callable[[Desk], None]]]:
    """Each shape by its title. The title's figure is that of size 1."""

    def work(players: int, games: int, months: int, options: str = "") -> Workload:
        return Workload("month", round(players * size), round(games * size), months, options)

    months = max(1, round(120 * size))
    ladder = Workload("month", 1000, 2000 * months, months, "--event-names 1")
    return {
        "one event of 2,000 players": (
            work(10_000, 6000, 1, f"--event-players {round(2300 * size)}"),
            one_event,
        ),
        "10,000 tiny files": (work(20_000, 70_000, 12, "--event-players 2"), imported("trf")),
        "games by name, no register": (work(100_000, 400_000, 1), strangers),
        "1,000,000 players, twenty surnames": (work(1_000_000, 400_000, 1, "--clans 20"), clans),
        "a FIDE list of 1,900,000 lines": (work(1_900_000, 1000, 1), fide_list),
        "correspondence, events of ten periods": (
            work(20_000, 400_000, 120, "--event-players 12 --event-days 1800"),
            correspondence,
        ),
        "5,000 corrections": (work(20_000, 500_000, 24), corrections),
        "site for 100,000 players": (work(100_000, 400_000, 1), pages),
        "rows in random order": (work(100_000, 2_000_000, 24), shuffled),
        "one ladder over 120 periods": (ladder, imported("ladder", "club-elo")),
        "3,000 events with one name": (
            work(20_000, 420_000, 240, "--event-names 1"),
            imported("starts"),
        ),
        "a growing file": (work(20_000, 400_000, 12), growing),
        "a growing ladder": (ladder, lambda desk: growing(desk, "ladder")),
    }
