# The tests again, in builds that CI has no time for.

OLDEST_SQLITE := $(abspath $(BUILD))/oldest-sqlite

.PHONY: test-threads test-oldest-sqlite

# Under ThreadSanitizer.
test-threads: deps
	@tools/packages.sh install sanitize
	@TSAN_OPTIONS=exitcode=99 $(MAKE) -j$(JOBS) BUILD=$(BUILD)/threads CC=clang \
	    CFLAGS='-O1 -g -fsanitize=thread' run-tests

# With the library and the shell of SQLite 3.37, which micromamba fetches from conda-forge.
test-oldest-sqlite: deps $(OLDEST_SQLITE)/sqlite
	@PATH="$(OLDEST_SQLITE)/sqlite/only:$$PATH" $(MAKE) -j$(JOBS) \
	    BUILD=$(BUILD)/oldest-sqlite CPPFLAGS=-I$(OLDEST_SQLITE)/sqlite/only \
	    LDFLAGS='-L$(OLDEST_SQLITE)/sqlite/only -Wl,-rpath,$(OLDEST_SQLITE)/sqlite/only' run-tests

$(OLDEST_SQLITE)/sqlite:
	micromamba create -q -y -p $@ -c conda-forge sqlite=3.37
	@mkdir $@/only
	@ln -s $@/bin/sqlite3 $@/include/sqlite3.h $@/lib/libsqlite3.so* $@/only
