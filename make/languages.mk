# The catalogues of languages/; docs/languages.md is the translator's page.
#   make catalogues        brings each up to date with the texts in the source
#   make catalogue-check   fails on a text with no Greek, and on a malformed translation

TEMPLATE := $(BUILD)/ratebook.pot

.PHONY: catalogues catalogue-check $(TEMPLATE)

$(TEMPLATE): lint-packages
	@mkdir -p $(@D)
	@tools/phrases.sh >$@

catalogues: $(TEMPLATE)
	@for file in $(CATALOGUES); do \
	    msgmerge --quiet --update --backup=none $$file $< && \
	    msgattrib --no-obsolete --output=$$file $$file && \
	    msgfmt --statistics --verbose --output=/dev/null $$file || exit; done

catalogue-check: $(TEMPLATE)
	@for file in $(CATALOGUES); do msgfmt --check-format --output=/dev/null $$file || exit; done
	@msgcmp languages/el.po $<
