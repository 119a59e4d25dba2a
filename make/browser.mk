# `make browser-test` builds sites, and uses them and the desk in the headless Chromium that is on PATH.
# `make firefox-test` uses the sites in Firefox.

BROWSER_TESTS := $(addprefix browser/,$(notdir $(wildcard tests/browser/test_*.py)))

.PHONY: browser-test firefox-test $(BROWSER_TESTS)

browser-test: deps
	@tools/packages.sh install browser
	@$(MAKE) -k -j$(JOBS) --output-sync $(BROWSER_TESTS)

$(BROWSER_TESTS): $(PROGRAM)
	@RATEBOOK=$(abspath $(PROGRAM)) python3 -B tests/$@

firefox-test: deps
	@tools/packages.sh install firefox
	@$(MAKE) -j$(JOBS) $(PROGRAM)
	@RATEBOOK=$(abspath $(PROGRAM)) SITE_BROWSER=firefox \
	    python3 -B -m unittest discover -s tests/browser -p 'test_site*.py'
