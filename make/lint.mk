# Layout and static checks of all C, tests included. `make tidy/FILE` checks one file.

C_FILES := $(sort $(shell find $(wildcard src tests bench fuzz) -name '*.[ch]'))
TIDY    := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: format lint $(TIDY)

format:
	clang-format -i $(C_FILES)

lint: $(TIDY)
	@clang-format --dry-run -Werror $(C_FILES)
	@tools/layers.sh

$(filter-out tidy/src/%,$(TIDY)): COMPILE += -Itests -D_GNU_SOURCE

$(TIDY): tidy/%: $(HEADERS)
	@clang-tidy --quiet $* -- $(COMPILE) -fno-caret-diagnostics
