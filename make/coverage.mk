# Line coverage of src/ by the tests, for each folder and in all. Each file's lines, with their
# counts, are left in build/coverage/lines/.

COVERAGE := $(BUILD)/coverage

.PHONY: coverage

coverage: deps
	@[ ! -d $(COVERAGE) ] || find $(COVERAGE) -name '*.gcda' -delete
	@$(MAKE) -j$(JOBS) BUILD=$(COVERAGE) CC=gcc CFLAGS='-O0 --coverage -fprofile-update=atomic' \
	    run-tests
	@tools/coverage.sh $(COVERAGE) $(SOURCES)
