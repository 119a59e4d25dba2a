# The benchmarks. `make generator` builds build/bench/generate, which writes their files.

GENERATOR := $(BUILD)/bench/generate

.PHONY: generator

generator: $(GENERATOR)

$(GENERATOR): $(patsubst %.c,$(BUILD)/%.o,$(wildcard bench/*.c)) $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)
