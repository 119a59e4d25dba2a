# `make browser-test` builds sites, and uses them and the desk in the headless Chromium that is on PATH.

.PHONY: browser-test

browser-test: deps
	@tools/packages.sh install browser
	@$(MAKE) -j$(JOBS) $(PROGRAM)
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_site.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_guards.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_desk.py
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/browser/test_desk_places.py
