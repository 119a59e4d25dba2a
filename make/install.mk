# Installing and packaging; docs/installing.md describes these targets.

PREFIX ?= /usr/local
ROOT    = $(DESTDIR)$(PREFIX)
MANUAL := $(wildcard README.md docs/*.md docs/*/*.md docs/*.png docs/*/*.png)

.PHONY: install uninstall dist deb

install: $(PROGRAM) $(BUILD)/ratebook.1 $(BUILD)/ratebook.bash
	install -D -m 755 $(PROGRAM) "$(ROOT)/bin/ratebook"
	install -D -m 644 $(BUILD)/ratebook.1 "$(ROOT)/share/man/man1/ratebook.1"
	install -D -m 644 $(BUILD)/ratebook.bash "$(ROOT)/share/bash-completion/completions/ratebook"
	@for page in $(MANUAL); do \
	    install -D -m 644 $$page "$(ROOT)/share/doc/ratebook/$$page" || exit; \
	done

uninstall:
	rm -f "$(ROOT)/bin/ratebook" "$(ROOT)/share/man/man1/ratebook.1" \
	    "$(ROOT)/share/bash-completion/completions/ratebook"
	rm -rf "$(ROOT)/share/doc/ratebook"

$(BUILD)/ratebook.1: $(PROGRAM)
	@$(PROGRAM) man >$@

$(BUILD)/ratebook.bash: $(PROGRAM)
	@$(PROGRAM) completion >$@

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=ratebook-$(VERSION)/ -o $(BUILD)/ratebook-$(VERSION).tar.gz HEAD

deb:
	@tools/packages.sh install build deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) -j$(JOBS) install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/ratebook
	@packaging/deb.sh $(VERSION) $(BUILD)/deb
