"""The desk's guards, and every page of it, over plain HTTP. All players here are made up."""

import html
import io
import re
import shutil
import signal
import socket
import unittest
import zipfile
from pathlib import Path

from running_desk import PROJECT, Desk

HOSTILE = "<img src=x onerror=alert(1)>"
GAMES = b"event,date,white,black,result\nCup,2025-01-05,1,2,1-0\n"


class Guards(unittest.TestCase):
    def setUp(self):
        self.desk = Desk()
        self.addCleanup(self.desk.close)
        (self.desk.folder / "list.csv").write_text(f"id,name,rating\n1,Anna {HOSTILE},1800\n2,Carl Dunn,1700\n")
        self.desk.command("init", "--rules", "club-elo")
        self.desk.command("takeover", "list.csv", "--period", "2024-12")
        self.desk.start()

    def book(self):
        return (self.desk.folder / "ratebook.db").read_bytes()

    def uploads(self):
        return [path for path in self.desk.temporary.rglob("*") if path.is_file()]

    def do(self, page, files=None, **fields):
        """Previews and confirms, sending back what the form then holds, as a browser does."""
        preview = self.desk.post(page, files, **fields)
        done = self.desk.post(page, **preview.form(), confirm=preview.value("confirm"))
        self.assertIn("<h2 role=status>Done", done.text)

    def test_it_listens_on_the_loopback_address_alone(self):
        port = int(self.desk.host.rpartition(":")[2])
        listening = [
            line.split()[1] for line in Path("/proc/net/tcp").read_text().splitlines()
            if line.split()[1].endswith(f":{port:04X}") and line.split()[3] == "0A"
        ]  # fmt: skip
        self.assertEqual(listening, [f"0100007F:{port:04X}"])

    def test_every_address_needs_the_token_and_no_two_desks_share_one(self):
        token = self.desk.root.strip("/")
        self.assertRegex(token, "^[0-9a-f]{32}$")
        wrong = token[:-1] + ("0" if token[-1] != "0" else "1")
        for path in ("/", "/today", "/desk.css", f"/{wrong}/", f"/{token[:-1]}/", f"/{token}"):
            reply = self.desk.request("GET", path)
            self.assertEqual(reply.status, 403, path)
            self.assertNotIn(token, reply.text + str(reply.headers))
        other = Desk()
        self.addCleanup(other.close)
        other.start()
        self.assertNotEqual(other.root, self.desk.root)

    def test_host_and_origin_must_be_its_own(self):
        port = self.desk.host.rpartition(":")[2]
        for host in ("example.invalid", f"example.invalid:{port}", "127.0.0.1", ""):
            self.assertEqual(self.desk.request("GET", self.desk.root, Host=host).status, 403, host)
        form = {"Content_Type": "application/x-www-form-urlencoded"}
        stop = self.desk.root + "stop"
        for origin in ("http://example.invalid", "null", "http://127.0.0.1", f"http://{self.desk.host}0"):
            self.assertEqual(self.desk.request("POST", stop, b"", Origin=origin, **form).status, 403, origin)
            self.assertEqual(self.desk.request("GET", self.desk.root, Origin=origin).status, 403, origin)
        self.assertEqual(self.desk.request("POST", stop, b"", **form).status, 403)
        self.assertEqual(self.desk.request("DELETE", self.desk.root).status, 405)
        self.assertEqual(self.desk.get("today").status, 200)

    def test_no_get_changes_anything_and_every_page_keeps_text_as_text(self):
        self.do("reports", {"cup.csv": GAMES.replace(b"Cup", HOSTILE.encode())})
        self.do("close")
        self.do("open-appeal", {HOSTILE: b"x"}, appellant="1", claim=HOSTILE)
        preview = self.desk.post("retire", player="1")
        before, files = self.book(), sorted(self.desk.folder.rglob("*"))
        self.desk.get(f"retire?player=1&proposal={preview.value('proposal')}&confirm={preview.value('confirm')}")
        for page in ("stop", "demo", "open?book=ratebook.db"):
            self.assertEqual(self.desk.get(page).status, 405)
        waiting, seen = ["today", "search?q=img"], set()
        while waiting:
            page = waiting.pop()
            if page in seen or "folder=" in page:
                continue
            seen.add(page)
            reply = self.desk.get(page)
            self.assertEqual(reply.status, 200, page)
            self.assertIn("default-src 'none'", reply.headers["Content-Security-Policy"])
            self.assertNotIn("unsafe", reply.headers["Content-Security-Policy"])
            if reply.headers["Content-Type"].startswith("text/html"):
                self.assertNotIn("<img src=x", reply.text, page)
                if "journal" not in page:  # which quotes the commands that were typed
                    self.assertNotRegex(reply.text, r"--[a-z]{2}|`ratebook", page)
                links = re.findall(r'<a [^>]*?href=(?:"([^"#][^"]*)"|([a-z-]+))', reply.text)
                waiting += [html.unescape(quoted or bare) for quoted, bare in links]
        self.assertGreater(len({page.partition("?")[0] for page in seen}), 45)
        self.assertEqual(self.book(), before)
        self.assertEqual(sorted(self.desk.folder.rglob("*")), files)

    def test_a_confirmation_must_be_of_the_very_preview(self):
        preview = self.desk.post("reports", {"cup.csv": GAMES})
        before = self.book()
        for change in ({"confirm": "yes"}, {"confirm": preview.value("confirm"), "received": "2025-03-01"}):
            self.assertIn("nothing was done", self.desk.post("reports", **{**preview.form(), **change}).text)
        self.assertEqual(self.book(), before)

    def test_an_uploads_name_is_never_a_path(self):
        self.do("reports", {"../../escaped.csv": GAMES})
        self.assertEqual(list(self.desk.folder.rglob("escaped.csv")), [])
        self.assertIn("Report 1: escaped.csv", self.desk.command("event", "1"))
        self.assertIn("class=\"messages refusals", self.desk.post("takeover", {"list.csv": b""}, period="2025-01").text)

    def test_too_large_a_request_is_refused_unread(self):
        reply = self.desk.request("POST", self.desk.root + "reports", None, Origin=f"http://{self.desk.host}",
                                  Content_Length=str(300 * 2**20))  # fmt: skip
        self.assertEqual(reply.status, 413)
        self.assertEqual(self.desk.post("reports", {f"{n}.csv": b"x" for n in range(1001)}).status, 413)
        self.assertEqual(self.desk.post("reports", rows="x" * 9 * 2**20).status, 413)
        self.assertEqual(self.desk.get("today").status, 200)
        self.assertEqual(self.uploads(), [])

    def test_evidence_is_downloaded_and_never_rendered(self):
        page = b"<html><script>alert(1)</script>\x00\xff\r\n"
        self.do("open-appeal", {"Ένσταση; x=1.html": page}, appellant="1", claim="See the page")
        reply = self.desk.get("appeal-file?appeal=1&item=1")
        self.assertEqual(reply.content, page)
        self.assertEqual(reply.headers["Content-Type"], "application/octet-stream")
        self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")
        self.assertRegex(reply.headers["Content-Disposition"], r"^attachment; filename\*=UTF-8''[%\w]+\.html$")

    def test_a_request_that_never_ends_holds_up_nobody(self):
        host, _, port = self.desk.host.partition(":")
        with socket.create_connection((host, int(port))) as idle:
            idle.sendall(f"GET {self.desk.root} HTTP/1.1\r\n".encode())
            self.assertEqual(self.desk.get("today").status, 200)

    def test_the_button_stops_it_and_leaves_no_upload(self):
        self.desk.post("reports", {"cup.csv": GAMES})
        self.assertEqual(len(self.uploads()), 1)
        self.assertIn("has stopped", self.desk.post("stop").text)
        self.desk.wait()
        self.assertEqual(list(self.desk.temporary.iterdir()), [])

    def test_ctrl_c_stops_it_and_leaves_nothing_of_the_demo(self):
        self.assertIn("Publish the list for 2004", self.desk.post("demo").text)
        self.do("close")
        self.do("site")
        self.desk.process.send_signal(signal.SIGINT)
        self.desk.wait()
        self.assertEqual(list(self.desk.temporary.iterdir()), [])

    def test_each_file_of_a_batch_is_read_its_own_way_in_a_zip_too(self):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr("in/side.csv", "white,black,result\n1,Ζωή Λάμπρου,1-0\n".encode("cp1253"))
        files = {"greek.zip": packed.getvalue(), "cup.csv": GAMES.replace(b"Cup", "Café".encode("cp1252")),
                 "photo.jpg": b"\xff\xd8"}  # fmt: skip
        refused = self.desk.post("reports", files, rows="white,black,result\n2,1,1-0\n")
        self.assertIn("greek.zip/in/side.csv", refused.text)
        self.assertNotIn(self.desk.temporary.name, refused.text)
        self.do("reports", **{**refused.form(), "encoding-of-1": "windows-1253", "name-of-1": "Zipped",
                              "start-of-1": "2025-01-03", "encoding-of-2": "windows-1252",
                              "name": "Pasted", "start": "2025-01-09"})  # fmt: skip
        events = [row.split(",")[1:3] for row in self.desk.command("events", "--format", "csv").splitlines()[1:]]
        self.assertEqual(sorted(events), [["Café", "2025-01-05"], ["Pasted", "2025-01-09"], ["Zipped", "2025-01-03"]])
        self.assertIn("Ζωή Λάμπρου", self.desk.command("games", "1"))
        self.assertNotIn(self.desk.temporary.name.encode(), self.book())

    def test_an_omitted_report_is_held_for_an_appeal_with_its_answers(self):
        self.do("reports", {"cup.csv": GAMES})
        self.do("close")
        self.do("open-appeal", appellant="2", claim="A match is missing")
        report = "event,date,white,black,result\nCafé,2025-01-20,Carl Dunne,1,1-0\n".encode("cp1252")
        asked = self.desk.post("reports", {"match.csv": report}, appeal="1", cause="omitted", reason="Lost",
                               encoding_of_2="windows-1252")  # fmt: skip
        self.do("reports", **asked.form(), **{re.search(r'name="(who:[^"]*)"', asked.text)[1]: "2"})
        self.assertNotIn("Café", self.desk.command("games", "2"))
        self.do("decide", appeal="1", verdict="uphold", reason="So it was")
        self.assertIn("Café", self.desk.command("games", "2"))
        self.assertNotIn(self.desk.temporary.name.encode(), self.book())

    def test_an_old_book_is_upgraded_on_opening_and_today_says_so(self):
        shutil.copy(PROJECT / "fixtures" / "books" / "format-1.db", self.desk.folder / "old.db")
        self.assertIn("old.db", self.desk.get("start").text)
        self.assertIn("was upgraded", self.desk.post("open", book="old.db").text)
        self.assertIn("not a Ratebook book", self.desk.post("open", book="list.csv").text)
        self.assertIn("The book is sound", self.desk.get("verify").text)

    def test_the_registers_upkeep_is_as_by_commands(self):
        self.do("reports", {"cup.csv": GAMES + b"Plate,2025-01-12,1,Gus Hale,0-1\n"})
        self.do("edit-player", player="2", club="South", id="22")
        self.assertIn("22,Carl Dunn,,,,South", self.desk.command("players", "show", "2", "--format", "csv"))
        self.do("merge", **{"from": "Gus Hale", "into": "Carl Dunn (22)"})
        self.assertIn("N1 (merged)", self.desk.command("players", "show", "22"))
        self.do("unmerge", player="2", record="N1")
        self.do("erase", player="3")
        self.assertNotIn(b"Gus Hale", self.book())
        self.do("add-list", title="rapid", rules="fide-2024-rapid")
        self.do("2/settings", language="el")
        self.assertIn("language,el", self.desk.command("settings", "--format", "csv"))
        self.desk.command("verify")


if __name__ == "__main__":
    unittest.main()
