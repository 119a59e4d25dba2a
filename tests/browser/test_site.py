"""The site as a visitor uses it, from a folder: once with a file for each page, and once packed."""

import json
import unittest

import visitor
from visitor import IN_FIREFOX, LIST, NAMES, Office

# Made-up players. The fillers bring the list past the hundred rows that a page starts with.
HOSTILE = "<script>alert(1)</script><img src=x onerror=alert(2)> & 'Co'"
TAKEN_OVER = f"""id,name,rating,games,sex,birth,club
1,"Müller, Zoë",1600,40,F,1987-03-14,Harbour
2,"Παπαδόπουλος, Ηλίας",1800,40,M,1950,Harbour
3,"Tarn, Ivo",1800,40,M,1984,</select>Hill
4,"{HOSTILE}",1500,40,M,1970,</select>Hill
""" + "".join(f"{100 + n},Filler {n},{1400 - n},20,M,1970,Lake\n" for n in range(150))
# Player 1: Rc = 1700, ΔW = 2.5 - 3 × 0.36 = 1.42, and 1600 + 25 × 1.42 = 1635.5, published as 1635.
GAMES = """event,date,round,white,black,result
Spring <b>Open</b>,2002-04-06,1,1,4,1-0
Spring <b>Open</b>,2002-04-07,2,2,1,0-1
Spring <b>Open</b>,2002-04-08,3,1,3,1/2-1/2
"""


def setUpModule():
    global office, browser
    office = Visit.office = Office({"list.csv": TAKEN_OVER, "games.csv": GAMES})
    for line in [
        "init --rules eso-2003", "takeover list.csv --period 2001", "import games.csv", "close 2002",
        "site loose", "site packed --pack-above 0",
    ]:  # fmt: skip
        office.run(*line.split())
    browser = office.browser


class Visit(visitor.Visit):
    pass


class TheList(Visit):
    def test_search_ignores_case_accents_order_and_script(self):
        self.assertEqual(self.found("ZOE mull"), ["Müller, Zoë"])
        self.assertEqual(self.found("ΠΑΠΑΔΟΠΟΥΛΟΣ"), ["Παπαδόπουλος, Ηλίας"])
        self.assertEqual(self.found("papadopoulos"), ["Παπαδόπουλος, Ηλίας"])
        self.assertEqual(self.found("249"), ["Filler 149"])
        self.assertEqual(self.found("1"), ["Müller, Zoë"])
        self.assertEqual(self.found("nobody"), [])

    def test_a_heading_sorts_and_then_reverses(self):
        browser.click("button[value=change]")
        self.assertEqual(browser.texts(NAMES)[0], "Müller, Zoë")
        browser.click("button[value=name]")
        self.assertEqual(browser.texts(NAMES)[0], "Filler 0")
        browser.click("button[value=name]")
        self.assertEqual(browser.texts(NAMES)[0], "Tarn, Ivo")
        self.assertEqual(browser.texts("[aria-sort=descending]"), ["Name"])

    def test_filters_by_club_sex_age_and_activity(self):
        for menu, label, ids in [
            ("club", "</select>Hill", ["3", "4"]),
            ("sex", "Women", ["1"]),
            ("age", "U16", ["1"]),  # 16 in 2003
            ("age", "U14", []),
            ("age", "U20", ["1", "3"]),
            ("age", "50 and over", ["2"]),
            ("activity", "Played in the period", ["1", "2", "3", "4"]),
        ]:
            browser.value("document.forms[0].reset()")
            browser.choose(f"[name={menu}]", label)
            self.assertEqual(sorted(browser.texts("#list td:nth-child(3)")), ids, label)

    def test_shows_more_on_request(self):
        self.assertEqual(browser.texts(".more p"), ["100 of 154 players"])
        browser.click(".more button")
        self.assertEqual(len(browser.texts(NAMES)), 154)

    def test_the_script_draws_the_rows_that_the_page_came_with(self):
        page = json.dumps((office.folder / self.site / "index.html").read_text(encoding="utf-8")[:30000])
        cells = "[...%s.querySelectorAll('td')].slice(0, 90).map(td => td.innerHTML.trim())"
        self.assertEqual(
            browser.value(cells % "document"),
            browser.value(cells % f"new DOMParser().parseFromString({page}, 'text/html')"),
        )

    def test_back_returns_to_the_search(self):
        self.open_player("tarn")
        browser.back()
        browser.wait_for(LIST)
        self.assertEqual(browser.texts(NAMES), ["Tarn, Ivo"])

    def test_the_keyboard_alone_sorts_and_opens_a_player(self):
        def tab_to(selector):
            for _ in range(60):
                browser.press("Tab")
                if browser.value(f"document.activeElement.matches({json.dumps(selector)})"):
                    return browser.press("Enter")
            self.fail(f"Tab never reaches {selector}")

        tab_to("button[value=change]")
        tab_to(NAMES)
        browser.wait_for(".history")
        self.assertEqual(browser.texts("h1"), ["Müller, Zoë"])

    @unittest.skipIf(IN_FIREFOX, "it cannot be asked for another scheme")
    def test_follows_the_system_into_the_dark(self):
        red = "+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"
        self.assertGreater(browser.value(red), 200)
        browser.screen(1200, 800, "dark")
        self.assertLess(browser.value(red), 50)


class ThePages(Visit):
    def test_a_figure_leads_to_the_steps_of_explain(self):
        self.open_player("zoe")
        self.assertEqual(browser.texts(".chart a title"), ["2001: 1600", "2002: 1635"])
        self.assertEqual(browser.texts(".history .figure"), ["1635", "1600"])
        browser.click(".history .figure")
        browser.wait_for(".calculation")
        steps = browser.texts(".calculation li p")
        self.assertIn("1635.5", " ".join(steps))
        told = json.loads(office.run("explain", "1", "2002", "--format", "json"))
        self.assertEqual(steps, [s["text"] for part in told["sections"] for s in part["steps"]])

    def test_a_taken_over_figure_says_so(self):
        self.open_player("249")
        browser.click(".history .figure")
        browser.wait_for(".calculation")
        self.assertIn("taken over", browser.texts(".calculation li p")[0])
        self.assertEqual(browser.texts(".tiles dd"), ["1251"])

    def test_an_event_has_its_crosstable_and_changes(self):
        self.open_player("zoe")
        browser.click(".played a")
        browser.wait_for(".crosstable")
        self.assertEqual(browser.texts("h1"), ["Spring <b>Open</b>"])
        self.assertEqual(
            browser.texts(".crosstable tbody tr:first-child td"),
            ["1", "Müller, Zoë", "1600", "2½", "+35.5", "4w1", "3b1", "2w½"],
        )
        browser.click(".outcome a")
        browser.wait_for(".calculation #e1")

    def test_a_name_that_is_markup_stays_text(self):
        self.assertEqual(self.found("<script>"), [HOSTILE])
        self.open_player("<script>")
        self.assertEqual(browser.texts("h1"), [HOSTILE])
        self.assertTrue(browser.value("document.title").startswith(HOSTILE))
        for link, page in [(".history .figure", ".calculation"), ("h2 a", ".crosstable")]:
            browser.click(link)
            browser.wait_for(page)
            self.assertIn(HOSTILE, browser.texts("main a"))
            self.assertEqual(browser.texts("main :is(script, img)"), [])

    def test_no_page_is_wider_than_a_phone(self):
        browser.screen(360, 740)
        for link, page in [
            ("nav a:nth-child(3)", ".editions"),
            (".editions a", ".details ~ " + LIST),
            (NAMES, ".history"),
            (".history .figure", ".calculation"),
            ("nav a:nth-child(2)", ".events"),
            (".events a", ".crosstable"),
            (".brand", LIST),
        ]:
            browser.click(link)
            browser.wait_for(page)
            self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), 360, page)


class ThePackedPages(ThePages):
    site = "packed"

    def test_an_address_that_names_no_page_says_so(self):
        browser.open(self.root + "players/index.html?0", "#packed.missing")
        self.assertEqual(browser.texts("main p[role=status]"), ["There is no such page."])


if __name__ == "__main__":
    unittest.main()
