"""The desk's warning of a synchronised folder."""

import unittest

from running_desk import Desk


class Places(unittest.TestCase):
    def setUp(self):
        self.desk = Desk()
        self.addCleanup(self.desk.close)

    def test_a_book_in_a_synchronised_folder_is_warned_of(self):
        (self.desk.folder / "OneDrive").mkdir()
        for book in ["ratebook.db", "OneDrive/club.db"]:
            self.desk.command("init", "--rules", "club-elo", book=book)
        self.desk.start()
        self.assertNotIn("synchronises", self.desk.get("today").text)
        self.assertIn("OneDrive synchronises", self.desk.post("open", book="OneDrive/club.db").text)
        preview = self.desk.post("new-book", title="New", rules="club-elo", folder="OneDrive")
        self.assertIn("OneDrive synchronises", preview.text)


if __name__ == "__main__":
    unittest.main()
