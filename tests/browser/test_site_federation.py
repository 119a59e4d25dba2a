"""The site of a federation with two lists, clubs, a correction and more events than fit a page."""

import csv
import functools
import http.server
import io
import json
import threading
import unittest

import visitor
from visitor import LIST, NAMES, SEARCH, Office

# Made-up players.
PLAYERS = """id,name,rating,games,sex,birth,club,fide_id
1,"Μπέλλου, Ελένη",1600,40,F,1987,Φάρος,4200001
2,"Ντόκος, Λευτέρης",1800,40,M,1950,ΦΑΡΟΣ,
3,"Dimou, Katerina",1800,40,F,2015,Φάρος,
4,"Петров, Юрий",1500,40,M,1970,Hill,
5,"O'Brien, Seán",1700,40,M,1961,Hill,
6,"Ανδρέου, Νίκος",1750,40,M,1962,Hill,
7,"Ανδρέου, Νίκος",1750,40,M,1991,Lake,
8,"Hidden, Hilda",1900,40,F,1975,Lake,4200008
""" + "".join(f"{100 + n},Filler {n},{1690 - n},40,M,1970,Lake,\n" for n in range(250))
# In the Open, 1 has Rc = 1700 and expects 3 × 0.36 = 1.08 points. With 1.5 of them she gets
# 1600 + 25 × 0.42 = 1610.5, and with the corrected 2.5, 1635.5.
GAMES = (
    """event,system,date,round,white,black,result
Open,swiss,2022-04-06,1,1,4,0-1
Open,swiss,2022-04-07,2,2,1,0-1
Open,swiss,2022-04-08,3,1,3,1/2-1/2
Πουλ,round-robin,2022-05-01,1,5,6,1-0
Πουλ,round-robin,2022-05-02,2,6,7,1/2-1/2
Πουλ,round-robin,2022-05-03,3,7,5,0-1
"""
    + "".join(f"Marathon,swiss,2022-06-{n + 1:02},{n + 1},8,{100 + n},1-0\n" for n in range(26))
    + "".join(f"Evening {n},card,2022-0{1 + n % 3}-15,1,{130 + n % 200},{131 + n % 200},1-0\n" for n in range(1010))
)
RAPID = "event,date,white,black,result\nQuick,2022-01-05,1,4,1-0\nQuick,2022-01-05,2,1,1-0\n"
SHOWN_IDS = "[...document.querySelectorAll('#list td:nth-child(3)')].map(cell => cell.textContent)"
ALERT = "document.querySelector('main :is([role=alert], #packed)').textContent"
FAILED = "The data could not be loaded. Check the connection, and reload the page."


def setUpModule():
    office = Visit.office = Office({"list.csv": PLAYERS, "games.csv": GAMES, "rapid.csv": RAPID})
    for line in [
        "init --rules eso-2003", "takeover list.csv --period 2021", "import games.csv", "close 2022",
        "correct result Open 1 4 1-0 --cause data-entry --reason Hushhush", "republish",
        "players edit 8 --private", "players edit 5 --add-spelling Briain",
        "init --rules club-elo --list rapid", "import rapid.csv --list rapid", "close 2022-01 --list rapid",
        "site loose", "site packed --pack-above 0", "site greek --language el --pack-above 0",
    ]:  # fmt: skip
        office.run(*line.split())


class Visit(visitor.Visit):
    site = "packed"


class Searching(Visit):
    def test_it_finds_whom_the_command_finds(self):
        for text in [
            "bellou", "mpel", "lefteris", "dokos", "Δημου", "ΑΝΔΡΕΟΥ ν", "andreou", "nikos andr", "petrov yuri",
            "петр", "obrien", "o'brien sean", "briain", "4200001", "fide:4200001", "3", "katherina", "ller 24",
        ]:  # fmt: skip
            told = self.office.run("players", "find", text, "--format", "csv")
            self.found(text)
            ids = [row["id"] for row in csv.DictReader(io.StringIO(told))]
            self.assertEqual(sorted(self.browser.value(SHOWN_IDS)), sorted(ids), text)
        self.assertEqual(self.found("bellou"), ["Μπέλλου, Ελένη"])
        self.assertEqual(self.found("Δημου"), ["Dimou, Katerina"])

    def test_a_private_player_is_found_by_id_alone(self):
        self.assertEqual([self.found(text) for text in ("hilda", "4200008", "8")], [[], [], ["8"]])
        self.assertEqual(self.browser.texts("#list td:is(:nth-child(4), :nth-child(5))"), ["", ""])

    def test_a_minor_has_an_age_group(self):
        self.found("dimou")
        self.assertEqual(self.browser.texts("#list td:nth-child(5)"), ["U8"])  # 8 in 2023

    def test_any_page_searches_all_lists(self):
        self.follow("nav a[href='editions.html']", ".editions")
        self.browser.type(".masthead input", "bellou")
        self.browser.press("Enter")
        self.browser.wait_for("#search[data-ready]")
        # In the rapid list she starts at 1500, and wins and loses against equals.
        self.assertEqual(self.browser.texts(".found td:not(:first-child)"), ["1635", "1500"])
        self.follow(".found a", ".history")
        self.assertEqual(self.browser.texts(".lists dd"), ["1635", "1500"])

    def test_the_oldest_of_many_events_is_found(self):
        self.follow("nav a[href='events.html']", "#events[data-ready]")
        self.assertEqual(self.browser.texts(".more p"), ["100 of 1014 events"])
        self.browser.type(SEARCH, "quick")
        self.assertEqual(self.browser.texts(".events a"), ["Quick"])
        self.browser.type(SEARCH, "poul")
        self.assertEqual(self.browser.texts(".events a"), ["Πουλ"])

    def test_a_date_finds_its_list(self):
        self.browser.open(self.root + "editions.html#on=2022-12-31", ".editions")
        self.assertEqual(
            self.browser.texts("[role=status]"),
            ["Valid on that date: edition 2021.1",
             "No list is valid on that date. The last before it: edition 2022-01.1"],
        )  # fmt: skip
        self.browser.value("location.hash = 'on=2023-01-01'")
        self.assert_soon("document.querySelector('[role=status] a').textContent", "2022.2")


class TheAddress(Visit):
    def test_new_filters_in_an_open_tab_bring_new_rows_and_back_the_old(self):
        self.browser.value("location.hash = 'sex=f'")
        self.assert_soon(SHOWN_IDS, ["3", "1"])
        self.browser.value("location.hash = 'club=Hill&sort=id'")
        self.assert_soon(SHOWN_IDS, ["4", "5", "6"])
        self.browser.back()
        self.assert_soon(SHOWN_IDS, ["3", "1"])

    def test_a_club_is_one_in_any_spelling_and_an_unknown_one_is_named(self):
        self.assertEqual(sorted(self.browser.texts("[name=club] option")), ["All clubs", "Hill", "Lake", "Φάρος"])
        self.browser.value("location.hash = 'club=φαροσ&sort=id'")
        self.assert_soon(SHOWN_IDS, ["1", "2", "3"])
        self.browser.value("location.hash = 'club=Nowhere'")
        self.assert_soon(ALERT, "There is no club “Nowhere” on this list.")
        self.assertEqual(self.browser.texts(NAMES), [])

    def assert_back_keeps_the_place(self, link, page):
        self.browser.value(f"document.querySelector({json.dumps(link)}).scrollIntoView({{block: 'center'}})")
        top = self.browser.value("Math.round(scrollY)")
        self.assertGreater(top, 100)
        self.follow(link, page)
        self.browser.back()
        self.assert_soon(f"document.querySelector({json.dumps(link)}) && Math.round(scrollY)", top)

    def test_back_keeps_the_place_far_down_a_list(self):
        self.browser.click(".more button")
        self.assert_back_keeps_the_place("#list tr:nth-child(180) a", ".history")

    def test_back_keeps_the_place_on_a_packed_page(self):
        self.open_player("bellou")
        self.assert_back_keeps_the_place(".played a", ".crosstable")


class Loading(Visit):
    """From a web server that holds one file back, and then fails to give it."""

    def assert_slow_and_failed_are_said(self, address, held):
        release = threading.Event()

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                if self.path.endswith(held) and release.wait():
                    return self.send_error(503)
                return super().do_GET()

            def log_message(self, *_):
                pass

        handler = functools.partial(Handler, directory=self.office.folder / self.site)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever).start()
            self.root = f"http://127.0.0.1:{server.server_port}/"
            try:
                self.browser.go(self.root + address)
                self.assert_soon(f"location.protocol == 'http:' && {ALERT}", "Loading…")
                release.set()
                self.assert_soon(ALERT, FAILED)
            finally:
                release.set()
                server.shutdown()
        self.browser.problems.clear()

    def test_a_list(self):
        self.assert_slow_and_failed_are_said("index.html", "1-2022.2.js")

    def test_a_pack(self):
        self.assert_slow_and_failed_are_said("players/index.html?1", "players/0.js")


class Pages(Visit):
    def test_a_corrected_player_is_told_what_and_why(self):
        self.open_player("bellou")
        self.assertEqual(
            self.browser.texts(".moves td")[1:],
            ["1610", "1635", "+25", "43", "own games in Open (an error in data entry)"],
        )

    def test_games_and_head_to_head(self):
        self.open_player("bellou")
        self.follow("a[href*='games.html']", "#games[data-ready]")
        self.assertEqual(self.browser.texts(".tiles dd"), ["3", "1", "1"])
        self.browser.choose("[name=against]", "Ντόκος, Λευτέρης (2) × 2")
        self.assertEqual(self.browser.texts(".tiles dd"), ["1", "0", "1"])
        self.assertEqual(self.browser.texts(".encounters td:nth-child(4) a"), ["Open", "Quick"])

    def test_a_round_robin_is_a_grid(self):
        self.open_player("obrien")
        self.follow(".played a", ".grid")
        self.assertEqual(self.browser.texts(".grid td.outcome ~ td"), ["", "1", "1", "0", "", "½", "0", "½", ""])

    def test_a_club_has_a_page_and_the_best_have_lists(self):
        self.open_player("dokos")
        self.follow(".facts a", ".members")
        self.assertEqual(self.browser.texts("h1") + self.browser.texts(".tiles dd"), ["Φάρος", "3"])
        self.follow("nav a[href$='top-1.html']", ".top")
        self.assertEqual(self.browser.texts("#women a"), ["Dimou, Katerina", "Μπέλλου, Ελένη"])
        self.assertEqual(self.browser.texts("#juniors a"), ["Dimou, Katerina"])

    def test_a_citation_leads_to_its_rule(self):
        self.open_player("bellou")
        self.follow(".history .figure", ".calculation")
        self.follow(".calculation li:nth-child(2) cite a", ".rules :target")
        self.assertEqual(self.browser.texts(":target cite"), ["Β.3.ββ"])
        self.assertIn("35", self.browser.texts(":target td"))

    def test_all_26_rounds_fit_on_paper(self):
        self.open_player("8")
        self.follow(".played a", ".crosstable")
        style = (self.office.folder / self.site / "site.css").read_text(encoding="utf-8")
        on_paper = style.replace("@media print", "@media all").replace("@media screen", "@media print")
        self.browser.screen(700, 1000)
        self.browser.value(
            "document.querySelector('[rel=stylesheet]').replaceWith("
            f"Object.assign(document.createElement('style'), {{textContent: {json.dumps(on_paper)}}}))"
        )
        edges = self.browser.value(
            "[...document.querySelector('tbody tr').cells].map(cell => cell.getBoundingClientRect().right)"
        )
        self.assertEqual(len(edges), 5 + 26)
        self.assertLessEqual(max(edges), 700)

    def test_namesakes_on_a_phone_differ_on_the_first_screen(self):
        self.browser.screen(360, 640)
        self.browser.open(self.root + "index.html#q=andreou", LIST)
        shown = "[...document.querySelectorAll('#list .who')].filter(who => who.offsetHeight && %s)"
        self.assertEqual(
            self.browser.value(shown % "who.getBoundingClientRect().bottom < 640" + ".map(w => w.innerText).sort()"),
            ["Hill · 1962 · ID 6", "Lake · 1991 · ID 7"],
        )  # fmt: skip


class InGreek(Visit):
    site = "greek"

    def test_the_scripts_speak_greek_and_no_page_is_wider_than_a_phone(self):
        self.assertEqual(self.browser.texts(".more p"), ["100 από 258 σκακιστές"])
        self.browser.screen(360, 740)
        for address, page in [
            ("index.html", LIST), ("editions/1-2022.2.html", LIST), ("editions.html", ".editions"),
            ("events.html", "#events[data-ready]"), ("players/index.html?1", ".moves"),
            ("games.html?1", "#games[data-ready]"), ("search.html?q=andreou", "#search[data-ready]"),
            ("top-1.html", ".top"), ("clubs.html", ".clubs"), ("rules/1-1.html", ".rules"), ("errors.html", ".prose"),
            ("calculations/index.html?3-1", ".calculation"),
        ]:  # fmt: skip
            self.browser.open(self.root + address, page)
            self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), 360, address)


if __name__ == "__main__":
    unittest.main()
