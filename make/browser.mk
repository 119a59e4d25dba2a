# `make browser-test` builds sites, and uses them and the desk in the headless Chromium that is on PATH.
# `make firefox-test` uses the sites in Firefox.

.PHONY: browser-test firefox-test

browser-test: deps
	@tools/packages.sh install browser
	@$(MAKE) -j$(JOBS) $(PROGRAM)
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_site.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_site_federation.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_site_figures.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_crawl.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_guards.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_desk.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_desk_places.py

firefox-test: deps
	@tools/packages.sh install firefox
	@$(MAKE) -j$(JOBS) $(PROGRAM)
	@RATEBOOK=$(abspath $(PROGRAM)) SITE_BROWSER=firefox \
	    python3 -B -m unittest discover -s tests/browser -p 'test_site*.py'
