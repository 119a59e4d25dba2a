# The benchmarks, which are too slow and too dependent on the machine for CI.
#   make bench          every command, rule set and format on three workloads; years of a book
#   make bench-large    ten times the size, and 120 periods
#   make bench-shapes   odd shapes of data, each at two sizes
#   make generator      build/bench/generate, which writes their files

SEED    ?= 1
# How often a row with a target is run. Slow rows without one are run less often.
REPEATS ?= 3
# A regular expression that picks sections by their titles: ONLY=targets, ONLY='month: rules'.
ONLY    ?=
# Scales the workloads, for a quick trial: SIZE=0.1. The targets are meant for 1.
SIZE    ?= 1

GENERATOR := $(BUILD)/bench/generate
STOPWATCH := $(BUILD)/bench/stopwatch

.PHONY: bench bench-large bench-shapes generator

bench bench-large bench-shapes:
	@tools/packages.sh install build bench
	@$(MAKE) -s -j$(JOBS) $(PROGRAM) $(GENERATOR) $(STOPWATCH) >&2
	@PATH="$$PATH:/usr/games" python3 -B bench/run.py $@ --build $(BUILD) --seed $(SEED) \
	    --repeats $(REPEATS) --size $(SIZE) --only '$(ONLY)'

generator: $(GENERATOR)

$(GENERATOR): $(patsubst %.c,$(BUILD)/%.o,$(wildcard bench/generator/*.c)) $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(STOPWATCH).o: COMPILE += -D_GNU_SOURCE

$(STOPWATCH): $(STOPWATCH).o
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^
