"""The commands as they are typed on Windows."""
import contextlib
import os
import pty
import re
import subprocess
import zipfile

from systems import BUILD, LINUX, WINDOWS, InFolder, on_windows, report


class Console(InFolder):
    def setUp(self):
        super().setUp()
        self.windows("init", "--rules", "club-elo")

    def events(self):
        return [row.split(",")[1] for row in self.windows("events", "--format", "csv").split()[1:]]

    def close_january(self):
        self.write("a.csv", report("Open"))
        self.windows("import", "a.csv")
        self.windows("close", "2024-01")

    @contextlib.contextmanager
    def held(self, *words):
        hold = [BUILD / "tests/windows/hold", *words]
        with subprocess.Popen(hold, cwd=self.folder, stdin=-1, stdout=-1) as excel:
            self.assertTrue(excel.stdout.readline())
            yield

    def test_greek_arguments_paths_and_output(self):
        book = on_windows(self.folder / "Βιβλίο ομοσπονδίας.db")
        self.write("Αγώνες/Άνοιξη.csv", report("Κύπελλο"), "cp1253")
        self.windows("init", "--rules", "club-elo", "--db", book)
        self.windows("import", "Αγώνες\\Άνοιξη.csv", "--encoding", "windows-1253", "--db", book,
                     "--officer", "Ελένη")
        self.windows("close", "2024-01", "--db", book)
        self.assertIn("Δήμου, Άννα", self.windows("players", "find", "δημου", "--db", book))
        self.assertIn("Ελένη", self.windows("log", "--db", book))
        self.windows("list", "--db", book, "--format", "csv", "-o", "Αγώνες\\Κατάλογος.csv")
        self.assertIn("Πέτρου", (self.folder / "Αγώνες/Κατάλογος.csv").read_text("utf-8"))
        self.windows("backup", "Αγώνες\\Αντίγραφο.db", "--db", book)
        self.bytes_of(LINUX, "verify", "--db", "Αγώνες/Αντίγραφο.db")

    def on_console(self, *words):
        """What a console shows of the command, run from Command Prompt."""
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        prompt = ["env", "-u", "TMPDIR", "LC_ALL=C.UTF-8", "wine", "cmd", "/c", on_windows(WINDOWS + ".exe")]
        shown = b""
        with subprocess.Popen([*prompt, *words], cwd=self.folder, stdin=terminal, stdout=terminal, stderr=terminal):
            os.close(terminal)
            with contextlib.suppress(OSError):  # which is how a terminal ends
                while piece := os.read(screen, 4096):
                    shown += piece
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", shown.decode())

    def test_a_console_shows_greek_and_gives_help_for_no_command(self):
        self.close_january()
        self.assertIn("Πέτρου", self.on_console("list"))
        self.assertIn("Ωμέγα", self.on_console("history", "Ωμέγα"))
        self.assertIn("Usage", self.on_console())

    def test_a_pattern_stands_for_its_files_in_order(self):
        for day, name in enumerate(["in/b.csv", "in/A.CSV", "in/c.csvx", "2024/x/d.csv"], 1):
            self.write(name, report(name[-5:], f"2024-01-0{day}"))
        self.windows("import", "in\\*.csv", "20??\\*\\d.csv")
        self.assertCountEqual(self.events(), ["A.CSV", "b.csv", "d.csv"])
        self.assertIn("*.trf", self.refusal("import", "*.trf"))

    def test_a_star_that_names_no_file_stays_a_star(self):
        self.write("a.csv", report("Open"))
        self.windows("import", "a.csv", "--event", "*")
        self.assertEqual(self.events(), ["*"])

    def test_standard_streams_are_binary(self):
        text = report("Open", white="Ěliška Madeup", black="Ĉarlo Madeup")  # bytes 1a and 0a
        self.windows("import", "-", "--encoding", "utf-16", given=text.encode("utf-16"))
        self.windows("close", "2024-01")
        self.assertIn("Ěliška Madeup", self.windows("list"))
        self.assertNotIn("\r", self.windows("list"))
        (self.folder / "list.xlsx").write_bytes(self.bytes_of(WINDOWS, "list", "--format", "xlsx"))
        self.assertIsNone(zipfile.ZipFile(self.folder / "list.xlsx").testzip())

    def test_a_file_that_excel_has_open_is_named_and_left_whole(self):
        self.close_january()
        self.write("list.csv", "as it was")
        with self.held("list.csv"):
            self.assertIn("list.csv: cannot be written: it is open in another program",
                          self.refusal("list", "-o", "list.csv"))
        self.assertEqual((self.folder / "list.csv").read_text(), "as it was")
        self.assertEqual(self.names(), ["a.csv", "list.csv", "ratebook.db"])
        self.windows("list", "-o", "list.csv")

    def test_a_report_is_read_while_excel_lets_others_read_it(self):
        self.write("a.csv", report("Open"))
        with self.held("a.csv", "alone"):
            self.assertIn("open in another program", self.refusal("import", "a.csv"))
        with self.held("a.csv"):
            self.windows("import", "a.csv")

    def test_a_workbook_is_written_and_read_back_while_excel_has_it(self):
        self.close_january()
        self.windows("list", "--format", "xlsx", "-o", "Λίστα.xlsx")
        self.windows("init", "--rules", "club-elo", "--db", "new.db")
        with self.held("Λίστα.xlsx"):
            self.windows("takeover", "Λίστα.xlsx", "--period", "2024-01", "--db", "new.db")
        self.assertIn("Δήμου, Άννα", self.windows("list", "--db", "new.db"))

    def test_questions_are_written_beside_the_book(self):
        self.write("Βιβλία/a.csv", report("Open", white="Papadopoulos, Georgios"))
        self.write("b.csv", report("Cup", "2024-01-20", white="Papadopulos, Georgios"))
        self.windows("init", "--rules", "club-elo", "--db", "Βιβλία\\a.db")
        self.windows("import", "Βιβλία\\a.csv", "--db", "Βιβλία\\a.db")
        self.refusal("import", "b.csv", "--db", "Βιβλία\\a.db")
        self.assertTrue((self.folder / "Βιβλία/questions.csv").exists())

    def test_a_book_that_another_program_holds_is_named(self):
        with self.held("ratebook.db", "alone"):
            self.assertIn("open in another program", self.refusal("status"))
        self.write("a.csv", report("Open"))
        with self.held("ratebook.db"):
            self.assertIn("open in another program", self.refusal("import", "a.csv"))

    def test_a_reserved_name_is_refused(self):
        self.close_january()
        for name in ["aux.csv", "CON.txt", "list:2024.csv", "list?.csv", "list."]:
            for words in [("list", "-o"), ("backup",), ("site",), ("init", "--rules", "club-elo", "--db")]:
                with self.subTest(words=words, name=name):
                    self.assertIn("Windows allows no file this name", self.refusal(*words, name))
        self.assertEqual(self.windows("list", "-o", "NUL"), "")
        self.assertEqual(self.names(), ["a.csv", "ratebook.db"])

    def test_the_book_is_not_overwritten_under_another_spelling(self):
        self.close_january()
        for name in ["RATEBOOK.DB", ".\\ratebook.db", "ratebook.db-journal", "Ratebook.DB-Journal"]:
            self.assertIn("is a book", self.refusal("list", "-o", name))


class Zip(InFolder):
    def test_the_zip_runs_on_its_own_and_has_the_manual_and_licences(self):
        (archive,) = BUILD.glob("ratebook-*-windows.zip")
        zipfile.ZipFile(archive).extractall(self.folder)
        version = self.bytes_of("env", "-u", "WINEPATH", "-u", "TMPDIR", "LC_ALL=C.UTF-8", "wine",
                                "ratebook.exe", "--version")
        self.assertEqual(version, self.bytes_of(LINUX, "--version"))
        for name in ["manual/docs/guide.md", "licences/libmicrohttpd.txt", "licences/LGPL-2.1.txt"]:
            self.assertTrue((self.folder / name).stat().st_size, name)
