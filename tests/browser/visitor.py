"""What the site's browser tests share: a book in a scratch folder, and a browser on its pages."""

import functools
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from chromium import PATIENCE_SECONDS, Browser
from firefox import Firefox

IN_FIREFOX = os.environ.get("SITE_BROWSER") == "firefox"
LIST = "#list[data-ready]"
NAMES = "#list td:nth-child(2) a"
SEARCH = "main input[type=search]"


class Office:
    """Both last as long as the module that is being set up."""

    def __init__(self, files):
        scratch = tempfile.TemporaryDirectory()
        unittest.addModuleCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        for name, text in files.items():
            (self.folder / name).write_text(text, encoding="utf-8")

    def run(self, *arguments):
        command = [os.environ["RATEBOOK"], *arguments, "--db", "ratebook.db"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    @functools.cached_property
    def browser(self):
        browser = Firefox() if IN_FIREFOX else Browser()
        unittest.addModuleCleanup(browser.close)
        return browser


class Visit(unittest.TestCase):
    """Starts at the list, and ends with nothing in the console and nothing loaded from elsewhere."""

    office = None
    site = "loose"

    def setUp(self):
        self.browser = self.office.browser
        self.root = (self.office.folder / self.site).as_uri() + "/"
        self.browser.screen(1200, 800)
        self.browser.open(self.root + "index.html", LIST)
        self.browser.problems.clear()
        self.browser.requests.clear()

    def tearDown(self):
        self.assertEqual(self.browser.problems, [])
        own = (self.root, self.office.folder.as_uri(), "data:")  # the last is the browser's own icon of a calendar
        self.assertEqual([url for url in self.browser.requests if not url.startswith(own)], [])

    def found(self, text):
        self.browser.type(SEARCH, text)
        return self.browser.texts(NAMES)

    def follow(self, link, page):
        self.browser.click(link)
        self.browser.wait_for(page)

    def open_player(self, text):
        self.found(text)
        self.follow(NAMES, ".history")

    def assert_soon(self, script, expected):
        deadline = time.monotonic() + PATIENCE_SECONDS / 4
        while time.monotonic() < deadline:
            try:
                if self.browser.value(script) == expected:
                    return
            except RuntimeError:  # asked between two pages
                time.sleep(0.02)
        self.assertEqual(self.browser.value(script), expected)
