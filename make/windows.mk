# Windows, cross-built with mingw-w64; docs/installing.md describes these targets.

WINDOWS           := $(BUILD)/windows
WINDOWS_HOST      := x86_64-w64-mingw32
WINDOWS_CC        ?= $(WINDOWS_HOST)-gcc
WINDOWS_LIBRARIES ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/ratebook/windows

# C11's printf comes from mingw-w64, so formats are checked against that one and not Microsoft's.
WINDOWS_FLAGS := -D__USE_MINGW_ANSI_STDIO -D__printf__=__gnu_printf__ -DWIN32_LEAN_AND_MEAN \
                 -D_WIN32_WINNT=0x0A00 \
                 $(addprefix -D,$(addsuffix _STATIC,YAML_DECLARE UTF8PROC SODIUM ZIP LIBXML))
WINDOWS_LIBS  := $(addprefix -l,sqlite3 yaml utf8proc sodium zstd jansson xlsxwriter zip xml2 z csv \
                 microhttpd ws2_32 ole32 uuid)
WINDOWS_DLLS  := libcsv.dll libmicrohttpd-12.dll
WINDOWS_MAKE   = $(MAKE) -j$(JOBS) SYSTEM=windows EXE=.exe CC='$(WINDOWS_CC)' AR=$(WINDOWS_HOST)-ar
WINDOWS_BUILD  = $(WINDOWS_MAKE) BUILD=$(WINDOWS) CFLAGS=-O2 LIBS='$(WINDOWS_LIBS)' \
    MODULE_FLAGS='$(WINDOWS_FLAGS) $(addprefix -isystem $(WINDOWS_LIBRARIES)/include,/ /libxml2)' \
    LDFLAGS='-L$(WINDOWS_LIBRARIES)/lib -static-libgcc -s -Wl,--stack,0x800000 $(WINDOWS)/resources.o'

.PHONY: windows windows-libraries

windows-libraries:
	@tools/packages.sh install build mingw windows
	@packaging/windows/libraries.sh "$(WINDOWS_LIBRARIES)"

windows: windows-libraries $(WINDOWS)/resources.o
	@$(WINDOWS_BUILD) all
	@cp $(addprefix $(WINDOWS_LIBRARIES)/bin/,$(WINDOWS_DLLS)) $(WINDOWS)

comma := ,
$(WINDOWS)/resources.o: $(wildcard packaging/windows/ratebook.*) Makefile | windows-libraries
	@mkdir -p $(@D)
	@$(WINDOWS_HOST)-windres -Ipackaging/windows -DVERSION=$(VERSION) \
	    -DVERSION_NUMBERS=$(subst .,$(comma),$(VERSION)),0 packaging/windows/ratebook.rc $@
