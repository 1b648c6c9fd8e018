# Sources, packs, pages of help and tests are found by their names, so a new one needs no line here.

VERSION := 0.1.0

define HELP
make           build the programs, $(PROGRAM) and $(COURIER)
make demo      play the sample game
make test      run the tests; with SANITIZE=1, under ASan and UBSan
make bench     run the benchmarks
make fuzz      run each fuzz target for FUZZ_SECONDS, now $(FUZZ_SECONDS)
make compilers check that gcc and clang, at -O0 and -O2, play the same games
make lint      check the layout of the code and its includes, and run clang-tidy
make format    lay the code out
make fixtures  freeze what this version writes, in tests/fixtures/$(VERSION)
make lib       build everything but the umpire's main and the courier
make install   install the programs and the manual under $$DESTDIR$$PREFIX, now $(DESTDIR)$(PREFIX)
make uninstall remove them again
make deb       build a Debian package in $(BUILD)/deb
make deb-check build it, run lintian on it, and play from it
make clean     remove $(BUILD)

ONLY=WORD      limits test, bench, fuzz, lint and format to the files whose paths have that word
BUILD=FOLDER   builds there
FONTS=FOLDER   is where the maps find DejaVu, now $(FONTS)
V=1            prints each command
endef

export FONTS ?= /usr/share/fonts/truetype/dejavu
BUILD = build$(if $(SANITIZE),/sanitize)
CFLAGS ?= -O2 -g
WERROR ?= -Werror
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

MAKEFLAGS += --no-builtin-rules
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += --jobs=$(shell getconf _NPROCESSORS_ONLN)
endif
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all lib demo test fixtures bench compilers lint includes format clean help packages always

ifneq ($(filter clean format,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

ifndef V
.SILENT:
endif

# Files

under = $(sort $(foreach entry,$(wildcard $(addsuffix /*,$1)),$(entry) $(call under,$(entry))))
chosen = $(if $(ONLY),$(foreach path,$1,$(if $(findstring $(ONLY),$(path)),$(path))),$1)
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)

FILES := $(call under,idioms keys formats mailer adjudicator tests)
CODE := $(filter %.c %.h,$(FILES))
MAIN := $(filter adjudicator/cli/main.c,$(CODE))
COURIER_SOURCES := $(filter mailer/courier/%.c,$(CODE))
SOURCES := $(filter-out $(MAIN) $(COURIER_SOURCES) tests/% %.h,$(CODE))
C_TESTS := $(filter tests/%_test.c,$(FILES))
PYTHON_TESTS := $(filter tests/%_test.py,$(FILES))
BENCHMARKS := $(wildcard tests/bench/*.c)
PLAYTHROUGH := tests/compilers/playthrough.c
SUPPORT := $(filter-out $(C_TESTS) $(BENCHMARKS) $(PLAYTHROUGH),$(filter tests/%.c,$(FILES)))
PACKS := $(patsubst adjudicator/%.yaml,$(BUILD)/gen/%.inc,$(wildcard adjudicator/rules/*/*.yaml))
MANUALS := $(patsubst %.md,$(BUILD)/gen/%.inc,docs/guide.md $(wildcard docs/*-in-brief.md))

PROGRAM := $(BUILD)/pennypost
COURIER := $(BUILD)/pennypost-courier
ARCHIVE := $(BUILD)/libpennypost.a
SUPPORT_ARCHIVE := $(BUILD)/libsupport.a
SERVERS := $(patsubst %/sanitize,%,$(BUILD))/servers
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(C_TESTS) $(BENCHMARKS))

# Flags

# The compiler and the libraries may not be there until `packages` has run. So what is asked of
# them is asked by the first recipe that needs to know, and remembered.
once = $(eval $1 := $$(shell $2))$($1)

MSGPACK = $(call once,MSGPACK,pkg-config --exists msgpack-c && echo msgpack-c || echo msgpack)
# The loader searches in this order at every start, and the first two have most names to find.
LIBRARIES = libcrypto sqlite3 libsodium $(MSGPACK) glib-2.0 gmime-3.0 yaml-0.1 jansson libxml-2.0 \
    cairo-ft libisal
LIBRARY_CFLAGS = $(call once,LIBRARY_CFLAGS,pkg-config --cflags $(LIBRARIES) libcurl)
LIBRARY_LIBS = $(call once,LIBRARY_LIBS,pkg-config --libs $(LIBRARIES) && echo -lcsv -lm)
COURIER_LIBS = $(call once,COURIER_LIBS,pkg-config --libs glib-2.0 gmime-3.0 libcurl)
CMOCKA_LIBS = $(call once,CMOCKA_LIBS,pkg-config --libs cmocka)
COMPILER = $(call once,COMPILER,$(CC) --version)
TARGET = $(call once,TARGET,$(CC) -dumpmachine)

# Record bodies are cast to their own structs, which strict aliasing forbids.
DIALECT = -std=c17 -fno-strict-aliasing -D_GNU_SOURCE -DPENNYPOST_VERSION=\"$(VERSION)\" \
    -DPENNYPOST_FONTS=\"$(FONTS)\" \
    -I. -Iadjudicator -I$(BUILD)/gen $(patsubst -I%,-isystem %,$(LIBRARY_CFLAGS)) $(CPPFLAGS)

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
    -Wmissing-prototypes -Wold-style-definition -Wformat=2 -Wvla -Wundef \
    -Wno-missing-field-initializers $(if $(findstring clang,$(COMPILER)),,-Wjump-misses-init)

CONTROL_FLOW = $(if $(filter x86_64-%,$(TARGET)),-fcf-protection) \
    $(if $(filter aarch64-%,$(TARGET)),-mbranch-protection=standard)

# Left to itself gcc clears and copies a record with `rep`, whose start costs more than the work.
TUNING = $(if $(findstring clang,$(COMPILER)),, \
    $(if $(filter x86_64-%,$(TARGET)),-mstringop-strategy=libcall))

ifdef SANITIZE
GUARDS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
else
GUARDS = -fPIE -fstack-protector-strong -fstack-clash-protection $(CONTROL_FLOW) \
    $(if $(findstring _FORTIFY_SOURCE,$(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3)
LINK_GUARDS = -pie -Wl,-z,relro,-z,now,-z,noexecstack
endif

COMPILE = $(CC) $(DIALECT) $(WARNINGS) $(WERROR) $(GUARDS) $(TUNING) $(CFLAGS)
LINK = $(CC) $(GUARDS) $(LINK_GUARDS) $(CFLAGS) -Wl,--as-needed $(LDFLAGS)

# Were one of these names in the environment, make would export it, and so ask too early.
unexport MSGPACK LIBRARIES COMPILER TARGET GUARDS TUNING DIALECT WARNINGS COMPILE

# A sanitizer's finding aborts, lest its exit status of 1 pass for a refusal.
RUN := PENNYPOST=$(abspath $(PROGRAM)) MAIL_SERVERS=$(abspath $(SERVERS)) \
    G_SLICE=always-malloc G_DEBUG=fatal-criticals \
    ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1

# Building

all: $(PROGRAM) $(COURIER)
lib: $(ARCHIVE)

packages:
	packaging/install-packages.sh build $(filter test fixtures bench fuzz compilers lint format install deb deb-check,$(MAKECMDGOALS))

# These two files change only when their text does, and then what depends on them is made again.
note = mkdir -p $(@D) && echo '$1' | cmp -s - $@ || echo '$1' > $@

$(BUILD)/flags: always | packages
	$(call note,$(COMPILE) $(LINK) $(LIBRARY_LIBS) $(LDLIBS))

$(BUILD)/members: always
	$(call note,$(SOURCES) $(SUPPORT))

# A file's bytes, with commas between them and none after the last.
embed = mkdir -p $(@D) && \
    od -An -v -tx1 $< | sed -e "s/ \(..\)/'\\\\x\1',/g" -e '$$s/,$$//' > $@

$(PACKS): $(BUILD)/gen/%.inc: adjudicator/%.yaml
	$(embed)

$(MANUALS): $(BUILD)/gen/%.inc: %.md
	$(embed)

$(BUILD)/obj/%.o: %.c $(BUILD)/flags | $(PACKS) $(MANUALS)
	echo "cc    $<"
	mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(ARCHIVE): $(call objects,$(SOURCES))
$(SUPPORT_ARCHIVE): $(call objects,$(SUPPORT))
$(ARCHIVE) $(SUPPORT_ARCHIVE): $(BUILD)/members
	rm -f $@
	$(AR) qcs $@ $(filter %.o,$^)

$(PROGRAM): $(call objects,$(MAIN)) $(ARCHIVE)
	echo "link  $@"
	$(LINK) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

# Only the courier links libcurl, which would double the time that the umpire takes to start.
$(COURIER): $(call objects,$(COURIER_SOURCES)) $(ARCHIVE)
	echo "link  $@"
	$(LINK) $^ $(COURIER_LIBS) $(LDLIBS) -o $@

# In a test, every die goes by way of tests/rules/dice.c, where it can be loaded.
$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT_ARCHIVE) $(ARCHIVE)
	mkdir -p $(@D)
	$(LINK) -Wl,--wrap=luck_draw,--undefined=__wrap_luck_draw \
	    $^ $(LIBRARY_LIBS) $(CMOCKA_LIBS) $(LDLIBS) -o $@

clean:
	rm -rf $(BUILD)

help:
	$(info $(HELP))

# Running

demo: all
	rm -rf $(BUILD)/demo
	mkdir -p $(BUILD)/demo
	$(RUN) samples/demo.sh $(BUILD)/demo

# Tests run side by side, so each writes to a log of its own, which is shown if it fails.
run_test = mkdir -p $(@D) && $(RUN) $1 > $@ 2>&1 || { cat $@; echo "FAIL  $2"; exit 1; }; \
    echo "pass  $2"

TEST_LOGS := $(patsubst %,$(BUILD)/%.log,$(call chosen,$(C_TESTS) $(PYTHON_TESTS)))

test: $(TEST_LOGS)
	$(if $^,echo "All $(words $^) test programs passed.",$(error No test's path has "$(ONLY)"))

$(filter %.c.log,$(TEST_LOGS)): $(BUILD)/%.c.log: $(BUILD)/% all
	$(call run_test,$<,$*.c)

$(filter %.py.log,$(TEST_LOGS)): $(BUILD)/%.log: % all
	$(call run_test,$(PYTHON) -B $<,$<)

$(filter $(BUILD)/tests/mailer/courier/%,$(TEST_LOGS)): | $(SERVERS)

$(SERVERS): | packages
	packaging/unpack-servers.sh $@

fixtures: all
	$(RUN) $(PYTHON) -B tests/fixtures/freeze.py tests/fixtures/$(VERSION)

bench: $(patsubst %.c,$(BUILD)/%,$(call chosen,$(BENCHMARKS))) | all
	for benchmark in $^; do $(RUN) $$benchmark || exit; done

# A playthrough needs the rules and the umpire, and of mail only its addresses.
UNPLAYED := mailer/% $(addprefix adjudicator/,cli/% office/% report/%)

$(BUILD)/playthrough: $(call objects,$(PLAYTHROUGH) adjudicator/cli/games.c mailer/address.c \
                                     $(filter-out $(UNPLAYED),$(SOURCES)))
	$(LINK) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

PLAYED := $(patsubst %,$(BUILD)/compilers/%/played,gcc/O2 gcc/O0 clang/O2 clang/O0)

$(PLAYED): $(BUILD)/compilers/%/played: always | packages
	$(MAKE) --no-print-directory BUILD=$(@D) CC=$(*D) CFLAGS=-$(*F) GUARDS= $(@D)/playthrough
	$(RUN) $(@D)/playthrough > $@

compilers: $(PLAYED)
	diff --from-file $^
	echo "All $(words $^) builds play the same games."

include tests/fuzz/fuzz.mk

# Linting

lint: includes $(patsubst %,$(BUILD)/lint/%.format,$(call chosen,$(CODE))) \
      $(patsubst %,$(BUILD)/lint/%.tidy,$(call chosen,$(filter %.c,$(CODE))))

includes: | packages
	$(PYTHON) .ci/check_includes.py .ci/layers $(filter-out tests/%,$(CODE))

$(BUILD)/lint/%.format: % .clang-format | packages
	clang-format --dry-run --Werror $<
	mkdir -p $(@D)
	touch $@

$(BUILD)/lint/%.tidy: % .clang-tidy $(BUILD)/flags | $(PACKS) $(MANUALS)
	echo "tidy  $<"
	mkdir -p $(@D)
	$(CC) $(DIALECT) -MM -MP -MT $@ -MF $@.d $<
	clang-tidy --quiet $< -- $(DIALECT) > $@ 2>&1 || { cat $@; exit 1; }

format: | packages
	clang-format -i $(call chosen,$(CODE))

include packaging/install.mk

-include $(filter %.d,$(call under,$(BUILD)/obj $(BUILD)/lint))
