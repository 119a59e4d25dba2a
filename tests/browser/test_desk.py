"""The desk in Chromium: the same work there and by commands must give the same book.

All players here are made up.
"""

import unittest

from officer import Officer
from running_desk import DEMO, Desk

LIST = "id,name,rating,club\n1,Anna Berg,1800,North\n2,Carl Dunn,1700,South\n3,Eva Frost,1600,North\n"


class AtTheDesk(unittest.TestCase):
    officer: Officer

    @classmethod
    def setUpClass(cls):
        cls.officer = Officer()
        cls.addClassCleanup(cls.officer.close)
        cls.officer.screen(1280, 720)

    def setUp(self):
        self.desk = Desk()
        self.addCleanup(self.desk.close)
        self.officer.problems.clear()
        self.officer.requests.clear()

    def tearDown(self):
        self.assertEqual(self.officer.problems, [])
        elsewhere = [a for a in self.officer.requests if not a.startswith((self.desk.address, "data:"))]
        self.assertEqual(elsewhere, [])

    def go(self, page):
        self.officer.visit(self.desk.address + page)

    def write(self, name, text, encoding="utf-8"):
        (self.desk.folder / name).write_bytes(text.encode(encoding))
        return self.desk.folder / name

    def start_a_club(self):
        self.write("list.csv", LIST)
        self.desk.command("init", "--rules", "club-elo")
        self.desk.command("takeover", "list.csv", "--period", "2024-12")
        self.desk.start()

    def games(self, player):
        rows = self.desk.command("games", player, "--format", "csv").splitlines()
        return rows[1:]

    def test_from_no_book_to_an_answered_appeal_as_by_commands(self):
        officer = self.officer
        self.desk.start()
        self.go("")
        officer.follow("Make a new book")
        officer.tick("Greece")
        officer.fill(period="2001")
        officer.drop(DEMO / "list-2001.csv")
        self.assertFalse((self.desk.folder / "Ratings.db").exists())
        officer.confirm()
        officer.follow("Add your first reports")
        for tab, file in (("Members", "players.csv"), ("FIDE", "outside.csv")):
            self.go("reports")
            officer.follow(tab, ".tabs")
            officer.drop(DEMO / file)
            officer.confirm()
        for year in ("2002", "2003"):
            officer.follow("Reports", "nav")
            officer.drop(DEMO / year)
            officer.confirm()
            officer.follow("What is next")
            officer.follow("Look it over and publish")
            officer.confirm()

        officer.follow("Appeals", "nav")
        officer.follow("Record an appeal")
        officer.fill(appellant="Dimou", filed="2004-03-08", fee="paid", claim="She won in round 3")
        officer.drop(DEMO / "appeal-letter.txt")
        officer.confirm()
        officer.follow("Go on with the appeal")
        row = next(i for i, text in enumerate(officer.texts("details tbody tr"))
                   if "Club League" in text and "Valsamis" in text)  # fmt: skip
        officer.follow("This one", f"details tbody tr:nth-child({row + 1})")
        self.assertEqual(officer.texts(".board b"), ["Dimou, Katerina", "Valsamis, Orestis"])
        officer.tick("1–0")
        officer.fill(cause="data-entry", reason="The match card")
        officer.preview()
        officer.confirm()
        officer.follow("Back to the appeal")
        self.assertIn("The rules say: uphold", officer.text())
        officer.follow("Uphold")
        self.assertIn("Who would move", officer.text())
        officer.confirm()
        officer.follow("Republish the lists")
        officer.confirm()

        def by_command(*words):
            return self.desk.command(*words, book="commands.db")

        def at_desk(*words):
            return self.desk.command(*words, book="Ratings.db")

        by_command("init", "--rules", "eso-2003")
        by_command("takeover", DEMO / "list-2001.csv", "--period", "2001")
        by_command("players", "import", DEMO / "players.csv")
        by_command("outside", "import", DEMO / "outside.csv")
        for year in ("2002", "2003"):
            by_command("import", DEMO / year)
            by_command("close", year)
        by_command("appeal", "open", "Dimou", "2003", "--filed", "2004-03-08", "--fee-paid",
                   "--claim", "She won in round 3", "--evidence", DEMO / "appeal-letter.txt")  # fmt: skip
        by_command("correct", "result", "Club League 2003", "Dimou", "Valsamis", "1-0", "--appeal", "1",
                   "--cause", "data-entry", "--reason", "The match card")  # fmt: skip
        by_command("appeal", "decide", "1", "--uphold")
        by_command("republish")
        for edition in ("2001.1", "2002.1", "2003.1", "2003.2"):
            wanted = by_command("list", edition, "--format", "csv")
            self.assertEqual(at_desk("list", edition, "--format", "csv"), wanted)
        self.assertEqual(self.desk.get("list-file?format=csv").text.lstrip("\ufeff").splitlines(), wanted.splitlines())
        self.assertEqual(self.desk.get("reply-file?appeal=1").text, by_command("appeal", "letter", "1"))
        backups = sorted((self.desk.folder / "Ratings-backups").iterdir())
        self.assertEqual(len(backups), 3)
        for backup in backups:
            self.desk.command("verify", book=str(backup))

    def test_a_double_click_a_reload_and_back_do_it_once(self):
        self.start_a_club()
        self.go("open-appeal")
        self.officer.fill(appellant="Anna", claim="Too low")
        self.officer.preview()
        self.officer.value("""{ window.left = true;
            const button = document.querySelector("[name=confirm]");
            fetch(button.form.action, {method: "POST", body: new FormData(button.form, button)})
                .then(() => button.click()) }""")
        self.officer.arrive()
        for again in (lambda: self.officer.call("Page.reload"), self.officer.back):
            self.officer.value("window.left = true")
            again()
            self.officer.arrive()
            self.assertEqual(self.officer.texts("[name=confirm]"), [])
        self.assertEqual(len(self.desk.command("appeal", "list", "--format", "csv").splitlines()), 2)

    def test_a_preview_that_a_command_overtakes_is_shown_afresh(self):
        self.start_a_club()
        header = "event,date,white,black,result\n"
        self.desk.command("import", self.write("a.csv", header + "A,2025-01-05,1,2,1-0\n"))
        self.go("close")
        self.desk.command("import", self.write("b.csv", header + "B,2025-01-06,2,3,1-0\n"))
        self.officer.follow("Publish edition")
        self.assertIn("the book has changed", self.officer.text())
        self.assertNotIn("2025-01", self.desk.command("editions", "--format", "csv").replace("2025-01-", ""))
        self.assertIn("Games2", self.officer.texts(".tiles div"))
        self.officer.confirm()

    def test_an_encoding_a_column_and_a_date_are_mended_on_the_page(self):
        self.start_a_club()
        sheet = "event,date,Erster,Zweiter,Wie\nCafé,02/03/2025,Anna Berg,Jörg Öl,1-0\n"
        self.go("reports")
        self.officer.drop(self.write("night.csv", sheet, "cp1252"))
        self.assertIn("night.csv", self.officer.texts(".refusals b")[0])
        self.officer.fill(encoding_of_1="windows-1252")
        self.officer.preview()
        self.assertIn("Jörg Öl", self.officer.texts(".peek td"))
        self.officer.fill(column_3_of_1="white", column_4_of_1="black", column_5_of_1="result")
        self.officer.preview()
        self.officer.value("window.left = true")
        self.officer.click("[name=choose][value$='=dmy']")
        self.officer.arrive()
        self.officer.confirm()
        self.assertIn("Café,2025-03-02", self.desk.command("events", "--format", "csv"))
        self.assertIn("Jörg Öl", self.games("1")[0])
        self.assertEqual([p for p in self.desk.temporary.rglob("*") if p.is_file()], [])

    def test_who_is_who_is_answered_by_keyboard(self):
        self.start_a_club()
        self.go("reports")
        self.officer.fill(rows="event\tdate\twhite\tblack\tresult\nCup\t2025-01-05\tAnna Burg\tCarl Dunne\t1-0\n")
        self.officer.preview()
        self.assertEqual(self.officer.texts(".asked b"), ["Anna Burg", "Carl Dunne"])
        self.officer.wait_for(".question :focus")
        self.officer.key("1")
        self.officer.key("n")
        self.officer.value("window.left = true")
        self.officer.press("Enter")
        self.officer.arrive()
        self.officer.confirm()
        self.assertIn("Carl Dunne", self.games("1")[0])
        self.assertEqual(self.games("2"), [])

    def test_an_evening_is_typed_in_with_names_completing(self):
        self.start_a_club()
        self.go("evening")
        self.officer.fill(date="2025-01-09")
        self.officer.type("[name=white-1]", "fro")
        self.officer.wait_for("[name=white-1][data-only='Eva Frost (3)']")
        self.officer.press("Enter")
        self.officer.fill(black_1="Anna Berg")
        self.officer.preview()
        self.assertIn("row 1 has no result", self.officer.text().lower())
        self.assertEqual(self.officer.value("document.querySelector('[name=white-1]').value"), "Eva Frost (3)")
        self.officer.fill(result_1="1/2-1/2", white_5="Gus Hale", result_5="0-1", black_5="Carl Dunn")
        self.assertEqual(len(self.officer.texts(".evening tbody tr")), 6)
        self.officer.preview()
        self.officer.confirm()
        self.assertIn("Anna Berg", self.games("3")[0])
        self.assertIn("Gus Hale", self.games("2")[0])

    def test_a_correction_shows_who_would_move_and_an_edit_spoils_its_preview(self):
        self.start_a_club()
        self.desk.command("import", self.write("a.csv", "event,date,white,black,result\nCup,2025-01-05,1,2,1-0\n"))
        self.desk.command("close", "2025-01")
        self.go("")
        self.officer.key("/")
        self.officer.call("Input.insertText", text="cup")
        self.officer.value("window.left = true")
        self.officer.press("Enter")
        self.officer.arrive()
        self.officer.follow("Cup")
        self.officer.follow("Correct", ".sheet")
        self.officer.tick("0–1")
        self.officer.preview()
        self.assertIn("which is closed", self.officer.text())
        self.officer.fill(cause="organiser", reason="A letter")
        self.officer.preview()
        self.assertEqual(sorted(self.officer.texts(".preview td:first-child")), ["Anna Berg (1)", "Carl Dunn (2)"])
        self.officer.tick("½–½")
        self.assertEqual(self.officer.texts("[name=confirm]"), [])

    def test_in_a_large_book_the_page_comes_first_and_its_preview_follows(self):
        self.write("list.csv", LIST + "".join(f"{n},Made Up{n},1000,East\n" for n in range(4, 10_002)))
        self.desk.command("init", "--rules", "club-elo")
        self.desk.command("takeover", "list.csv", "--period", "2024-12")
        self.desk.command("import", self.write("a.csv", "event,date,white,black,result\nCup,2025-01-05,1,2,1-0\n"))
        self.desk.start()
        for page in ("close", "event?event=1", "duplicates", "verify"):
            self.assertIn("will follow", self.desk.get(page).text)
        self.assertIn("Carl Dunn", self.desk.get("event?event=1").text)
        self.officer.visit(self.desk.address + "close", until="document.querySelector('.preview')")
        self.officer.confirm()
        self.assertIn("2025-01.1", self.desk.command("editions"))


if __name__ == "__main__":
    unittest.main()
