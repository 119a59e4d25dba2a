# Layout and static checks of all C, tests included. `make tidy/FILE` checks one file.

C_FILES := $(sort $(shell find $(wildcard src tests bench fuzz) -name '*.[ch]'))
TIDY    := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

# The steps that the analyser may take in one function. Its default takes over twice as long.
ANALYSER := -Xclang -analyzer-config -Xclang max-nodes=50000

.PHONY: format lint layout lint-packages $(TIDY)

format: lint-packages
	clang-format -i $(C_FILES)

lint: layout $(TIDY)

layout: lint-packages
	@clang-format --dry-run -Werror $(C_FILES)
	@tools/layers.sh
	@tools/portable.sh

lint-packages:
	@tools/packages.sh install build test lint

$(filter-out tidy/src/%,$(TIDY)): COMPILE += -Itests -D_GNU_SOURCE

$(TIDY): tidy/%: $(HEADERS) lint-packages
	@clang-tidy --quiet $* -- $(COMPILE) $(ANALYSER) -fno-caret-diagnostics
