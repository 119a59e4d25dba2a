"""A figure on one page is the figure on the next, through a book's corrections."""

import unittest

import visitor
from visitor import Office

# Made-up players.
PLAYERS = """id,name,rating,games,club,title
1,Alpha,1600,20,Harbour,
2,Beta,1600,40,Harbour,
3,Gamma,1600,40,Harbour,
4,Delta,1600,40,Lighthouse,WFM
5,Alfa,1500,40,,
"""
GAMES = "event,date,round,white,black,result\nLeague,2022-01-10,1,1,2,1-0\nLeague,2022-02-10,2,1,3,0-1\n"
OMITTED = "event,date,white,black,result\nForgotten,2022-01-20,4,5,1-0\n"
GROUNDS = "--reason Hushhush --cause"
ONE_SHARE = "this event's part of the period's change, before any rounding or limit."


def setUpModule():
    global shared
    shared = Office({})


class Figures(visitor.Visit):
    def setUp(self):
        """Each test makes its own book."""

    def start(self, rules, taken_over, *lines):
        self.office = Office({"list.csv": PLAYERS, "games.csv": GAMES, "omitted.csv": OMITTED})
        self.office.browser = shared.browser
        self.do(f"init --rules {rules}", f"takeover list.csv --period {taken_over}", *lines)
        super().setUp()

    def do(self, *lines, options=""):
        for line in *lines, f"site loose {options}":
            self.office.run(*line.split())

    def steps(self):
        return self.browser.texts(".calculation :target li p")

    def why(self, player):
        self.browser.open(f"{self.root}players/{player}.html", "h1")
        return self.browser.texts("td.why")

    def test_each_month_of_an_event_leads_to_its_own_calculation(self):
        self.start("club-elo", "2021-12", "import games.csv", "close 2022-02")
        # 32 × (1 - 0.50) against an equal, and then 32 × (0 - 0.52) from 16 points above.
        for part, month, share in (1, "2022-01", "+16.00"), (2, "2022-02", "-16.64"):
            self.browser.open(self.root + "players/1.html", ".played")
            self.assertEqual(self.browser.texts(".part"), ["2022-01 +16", "2022-02 −16.64"])
            self.follow(f".part:nth-child({part}) a", ".calculation :target")
            self.assertEqual(self.browser.texts(".kind"), [f"Calculation for {month}"])
            self.assertIn(f"Share = {share}: {ONE_SHARE}", self.steps())

    def test_an_events_change_is_in_the_yearly_calculation(self):
        self.start("eso-2003", "2021", "import games.csv", "close 2022")
        self.browser.open(self.root + "players/3.html", ".played")
        self.assertEqual(self.browser.texts(".outcome"), ["+12.5"])  # 25 × (1 - 0.50)
        self.follow(".outcome a", ".calculation :target")
        self.assertIn(f"Share = +12.50: {ONE_SHARE}", self.steps())

    def test_a_correspondence_rating_on_few_games_shows_its_performance(self):
        self.start("iccf-2001", "2021-H1", "close 2021-H2", "import games.csv --class open", "close 2022-H1")
        self.browser.open(self.root + "players/1.html", ".played")
        self.assertEqual(self.browser.texts(".outcome"), ["perf. 1600"])  # an even score against 1600
        self.follow(".outcome a", ".calculation :target")
        self.assertTrue(self.steps()[-1].startswith("Performance = 1600"))

    def test_a_corrected_score_comes_with_a_notice_until_it_is_rated(self):
        self.start("eso-2003", "2021", "import games.csv", "close 2022")
        self.do(f"correct result League 1 2 0-1 {GROUNDS} data-entry")
        self.browser.open(self.root + "events/1.html", ".crosstable")
        self.assertIn("has been corrected since it was rated", self.browser.texts(".notice")[0])
        self.do("republish")
        self.browser.open(self.root + "events/1.html", ".crosstable")
        self.assertEqual(self.browser.texts(".notice"), [])

    def test_an_omitted_report_a_merger_and_a_reopening_are_told(self):
        self.start("eso-2003", "2021", "import games.csv", "close 2022")
        self.do(f"import omitted.csv {GROUNDS} omitted", "republish")
        self.assertEqual(self.why(4), ["own games in Forgotten (a report had been left out)"])
        self.do(f"players merge 5 1 {GROUNDS} data-entry", "republish")
        self.assertIn("records were merged", self.why(1)[0])
        self.why(5)
        self.assertEqual(self.browser.texts(".notice"), ["This record has been merged into that of Alpha."])
        self.do("reopen 2022 --reason Hushhush", "correct result League 1 3 1-0", "close 2022")
        self.assertEqual(self.why(3)[0], "the period was reopened: own games in League")
        self.browser.open(self.root + "editions/1-2022.4.html", ".changes")
        self.assertIn("the period was reopened: own games in League", self.browser.texts("td.why"))

    def test_an_address_outlives_a_correction_and_the_packing_of_its_page(self):
        self.start("eso-2003", "2021", "import games.csv", "close 2022")
        self.do(f"correct result League 1 2 0-1 {GROUNDS} data-entry", "republish", options="--pack-above 0")
        self.browser.open(self.root + "calculations/2-3.html#e1", ".calculation #e1")
        self.assertIn("Superseded", self.browser.texts(".notice")[0])
        self.do()
        self.browser.open(self.root + "calculations/index.html?2-3", ".calculation")
        self.assertTrue(self.browser.value("location.pathname").endswith("/2-3.html"))

    def test_an_erased_players_row_downloads_as_it_shows(self):
        self.start("eso-2003", "2021", "players erase 4")
        self.assertEqual(self.found("4"), [])
        self.assertEqual(self.browser.texts("#list td:is(:nth-child(3), :nth-child(4))"), ["4", ""])
        links = self.browser.value("[...document.querySelectorAll('[download]')].map(a => a.getAttribute('href'))")
        self.assertEqual(len(links), 3)
        for link in links:
            text = (self.office.folder / "loose" / link).read_text(encoding="utf-8")
            self.assertIn("(erased)", text)
            self.assertNotRegex(text, "Delta|Lighthouse|WFM")


if __name__ == "__main__":
    unittest.main()
