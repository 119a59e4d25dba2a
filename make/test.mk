# The tests. Each tests/*/test_*.c is a cmocka program, run from the project's root.

TEST_SOURCES := $(sort $(wildcard tests/*/test_*.c))
SUPPORT      := $(wildcard tests/support/*.c)
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(SUPPORT))
TESTS        := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
CMOCKA        = $(shell pkg-config --libs cmocka)
SANITIZE     := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test run-tests sanitize

test: deps
	@$(MAKE) -j$(JOBS) run-tests

run-tests: $(PROGRAM) $(TESTS) test-aids
	@RATEBOOK=$(abspath $(PROGRAM)) tools/run-tests.sh $(JOBS) $(TESTS)

sanitize: deps
	@tools/packages.sh install sanitize
	@$(MAKE) -j$(JOBS) BUILD=$(BUILD)/sanitize CC=clang CFLAGS='$(SANITIZE) -O0' run-tests

$(BUILD)/tests/%.o: COMPILE += -Itests -D_GNU_SOURCE

$(BUILD)/tests/libsupport.a: $(TEST_SUPPORT)
	@rm -f $@
	@$(AR) rcs $@ $^

$(TESTS:=$(EXE)): %$(EXE): %.o $(BUILD)/tests/libsupport.a $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(CMOCKA)
