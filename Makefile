# make          builds build/rollmap and the libraries; installs nothing
# make demo     installs missing system packages, builds, and draws a castle
# make test     installs missing system packages, and runs the tests
# make site     builds the page with the library inside it: see packaging/site/site.mk
# make sanitize runs the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# make lint     checks format, clang-tidy, strict warnings, the scripts, and the structure of src/
# make tsan     runs the tests of batches, signals and the server under ThreadSanitizer
# make corpus CORPUS=folder  checks the imports against other tools' real files
# make fuzz     fuzzes each reader for FUZZ_SECONDS; READERS='graph map' picks some, and -j helps
# make coverage  measures the lines of src/ that the tests run
# make bench    times everything; PEER='command' races it, GRAPHS='a.yaml b.yaml' adds graphs, and
#               EARLIER=path/to/rollmap compares another release
# make bench-growth  times only how a run grows with its rooms
# make bench-cutaways  times only the isometric pictures, and measures their SVG
# make bench-paintings  times only the painted style, and measures its files and memory
# make bench-edits  times only the steps of rollmap edit
# make install, uninstall, dist, deb, check-install: see packaging/install.mk
# make samples  draws the pictures in samples/ again
# make references  draws the tests' reference pictures again, after a change that is meant

BUILD ?= build
CFLAGS ?= -O2 -g
OBJCOPY ?= objcopy
VERSION := $(shell sed -n 's/.*define ROLLMAP_VERSION "\(.*\)"/\1/p' src/rollmap.h)
SONAME := librollmap.so.0
SHARED := librollmap.so.$(VERSION)
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
IN_PARALLEL = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

PACKAGES := cairo pangocairo pangofc harfbuzz fontconfig glib-2.0 libpng libjpeg libwebp zlib \
	yaml-0.1 jansson
package_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
# Contraction is off so that floating point gives the same picture on every processor.
BASE_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -fvisibility=hidden -fPIC -pthread -Isrc \
	$(call package_flags,$(PACKAGES) libmicrohttpd) $(call package_flags,libplanarity)
TEST_FLAGS := -Itests $(call package_flags,criterion)
WARNINGS := -Wall -Wextra
STRICT_WARNINGS := $(WARNINGS) -Werror -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion \
	-Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings \
	-Wformat=2 -Wvla -Wundef -Wdouble-promotion
LIBS := $(shell pkg-config --libs $(PACKAGES) 2>/dev/null) \
	$(shell pkg-config --libs libplanarity 2>/dev/null || echo -lplanarity) -lm -pthread

CLI_SOURCES := $(sort $(wildcard src/cli/*.c src/web/*.c))
LIB_SOURCES := $(filter-out $(CLI_SOURCES) src/site/%,$(sort $(wildcard src/*/*.c src/*/*/*.c)))
BENCH_SOURCES := $(sort $(wildcard tests/bench/*.c))
TEST_SOURCES := $(filter-out $(BENCH_SOURCES) tests/fuzz/entry.c,$(sort $(wildcard tests/*/*.c)))
C_FILES := $(sort $(wildcard src/*.h src/*/*.[ch] src/*/*/*.[ch] tests/*/*.[ch] samples/*.c))
ASSETS := $(sort $(wildcard src/theme/*/*.yaml src/prop/catalogue/*.yaml src/describe/phrases/*.yaml styles/*.yaml \
	fonts/*.[ot]tf))
TYPED_PYTHON := .ci/structure tests/structure/structure_test.py
SHELL_SCRIPTS := .ci/packages .ci/run $(wildcard packaging/*.sh packaging/*/*.sh src/*/*.sh tests/*/*.sh)
SCRIPTS := eslint.config.js $(wildcard src/web/page/*.js src/web/page/*.css src/site/*.[jt]s packaging/*/*.js tests/*/*.js)
PAGE_FILES := $(sort $(wildcard src/web/page/*))

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
LIB_OBJECTS := $(call objects,$(LIB_SOURCES)) $(BUILD)/assets.o

.PHONY: all demo test test-page run-tests sanitize tsan lint run-lint format samples references bench bench-growth bench-cutaways bench-paintings bench-edits corpus fuzz fuzzer coverage clean \
	have-packages
.DELETE_ON_ERROR:

all: $(addprefix $(BUILD)/,rollmap librollmap.a $(SHARED) rollmap.1 rollmap.bash)

include packaging/install.mk
include packaging/site/site.mk

have-packages:
	@missing=; \
	for package in $(PACKAGES) libmicrohttpd; do \
		pkg-config --exists $$package 2>/dev/null || missing="$$missing $$package"; \
	done; \
	CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' LDFLAGS='$(LDFLAGS)' sh packaging/has-planarity.sh || \
		missing="$$missing libplanarity"; \
	[ -z "$$missing" ] || { echo "These libraries or their headers are missing:$$missing." \
		"On Debian and Ubuntu, 'make demo' installs them." >&2; exit 1; }

$(BUILD)/%.o: %.c | have-packages
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(BASE_FLAGS) $(if $(filter tests/%,$<),$(TEST_FLAGS)) $(WARNINGS) $(CPPFLAGS) \
		$(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/assets.c: src/base/embed.sh $(ASSETS)
	@mkdir -p $(@D)
	@sh $< base/assets.h 'Asset ASSETS' $(ASSETS) >$@

$(BUILD)/page_files.c: src/base/embed.sh $(PAGE_FILES)
	@mkdir -p $(@D)
	@sh $< web/page_files.h 'PageFile PAGE_FILES' $(PAGE_FILES) >$@

$(BUILD)/assets.o $(BUILD)/page_files.o: %.o: %.c | have-packages
	@$(CC) $(BASE_FLAGS) $(CFLAGS) -c $< -o $@

# Objects made with -flto hold no machine code, and objcopy cannot reach their names. The compiler
# must then join them, and GCC must be told to leave machine code.
LTO_FLAGS := $(filter -flto%,$(CC) $(CPPFLAGS) $(CFLAGS))
MACHINE_CODE = $(shell $(CC) -flinker-output=nolto-rel -E -x c /dev/null >/dev/null 2>&1 && \
	echo -flinker-output=nolto-rel)
JOIN_OBJECTS = $(if $(LTO_FLAGS),$(CC) $(CFLAGS) -fPIC -nostdlib $(MACHINE_CODE),$(LD)) -r

# One object whose inner names are local, so that they cannot clash with a program's own.
$(BUILD)/librollmap.a: $(LIB_OBJECTS)
	@$(JOIN_OBJECTS) $^ -o $(BUILD)/rollmap.o
	@$(OBJCOPY) --localize-hidden $(BUILD)/rollmap.o
	@rm -f $@
	@$(AR) rcs $@ $(BUILD)/rollmap.o

# Never unloaded, as GLib and Pango cannot be.
$(BUILD)/$(SHARED): $(LIB_OBJECTS)
	@echo "  LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME),-z,nodelete $^ $(LIBS) -o $@

$(BUILD)/rollmap: $(call objects,$(CLI_SOURCES)) $(BUILD)/page_files.o $(BUILD)/librollmap.a
	@echo "  LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -ldl -o $@

$(BUILD)/run-tests: $(call objects,$(TEST_SOURCES)) $(LIB_OBJECTS)
	@echo "  LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) $(shell pkg-config --libs criterion 2>/dev/null) -o $@

$(BUILD)/bench: $(call objects,$(BENCH_SOURCES) tests/edit/ordinary_steps.c) $(LIB_OBJECTS)
	@echo "  LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/fuzzer: $(call objects,tests/fuzz/entry.c tests/fuzz/targets.c) $(LIB_OBJECTS)
	@echo "  LD $@"
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LIBS) -o $@

demo:
	@sh .ci/packages build
	@$(IN_PARALLEL) all
	$(BUILD)/rollmap cluster --seed 15 -o $(BUILD)/demo.png -o $(BUILD)/demo.svg

test:
	@sh .ci/packages build test node
	@$(IN_PARALLEL) run-tests
	@$(MAKE) --no-print-directory test-page

node_modules: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

WITH_BUILT = ROLLMAP=$(abspath $(BUILD)/rollmap) SITE=$(abspath $(BUILD)/site)
# The page's tests, on the "server", or on the site's "folder" or "file".
page_tests = $(WITH_BUILT) PAGE=$(1) node --test tests/page/*.test.js
test-page: $(BUILD)/rollmap node_modules
	$(call page_tests,server)

# ONLY='suite/*' runs some of the tests.
run-tests: $(BUILD)/run-tests $(BUILD)/rollmap
	ROLLMAP=$(abspath $(BUILD)/rollmap) $(BUILD)/run-tests $(if $(ONLY),--filter '$(ONLY)')

# A leaking test still passes unless it aborts, and GLib's slices would hide its leaks.
SANITIZER_SETTINGS := G_SLICE=always-malloc ASAN_OPTIONS=abort_on_error=1 \
	UBSAN_OPTIONS=print_stacktrace=1 \
	LSAN_OPTIONS=suppressions=$(abspath tests/leaks.supp):print_suppressions=0
SANITIZER_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize:
	@sh .ci/packages build test
	@$(SANITIZER_SETTINGS) $(IN_PARALLEL) run-tests BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZER_FLAGS)'

READERS := dice theme style lang graph mermaid map picture save steps gridmapper textmapper watabou donjon
FUZZ_SECONDS := 300
fuzz: $(addprefix fuzz-,$(READERS))

fuzz-%: fuzzer
	@$(SANITIZER_SETTINGS) G_DEBUG=fatal-criticals \
		sh tests/fuzz/run.sh $(BUILD)/fuzz/fuzzer $(BUILD)/rollmap $* $(FUZZ_SECONDS)

fuzzer:
	@sh .ci/packages build fuzz
	@+$(IN_PARALLEL) $(BUILD)/rollmap
	@+$(IN_PARALLEL) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=clang WARNINGS=-w \
		CFLAGS='$(SANITIZER_FLAGS) -fsanitize=fuzzer-no-link,float-cast-overflow'

coverage:
	@sh .ci/packages build test coverage
	@rm -f $(BUILD)/coverage/*/*/*.gcda $(BUILD)/coverage/*/*/*/*.gcda
	@$(IN_PARALLEL) run-tests BUILD=$(BUILD)/coverage CFLAGS='-O1 --coverage'
	gcovr --gcov-ignore-parse-errors --filter src/ --fail-under-line 90 $(BUILD)/coverage

# Criterion cannot run under ThreadSanitizer, so only the program is built with it.
tsan:
	@sh .ci/packages build test
	@$(IN_PARALLEL) $(BUILD)/run-tests
	@$(IN_PARALLEL) $(BUILD)/tsan/rollmap BUILD=$(BUILD)/tsan CFLAGS='-O1 -g -fsanitize=thread'
	G_SLICE=always-malloc ROLLMAP=$(abspath $(BUILD)/tsan/rollmap) \
		TSAN_OPTIONS='halt_on_error=1 suppressions=$(abspath tests/races.supp)' \
		$(BUILD)/run-tests --filter '@(batch/*|stop/a_batch*|web/eight_clients*|web/a_light_request*)'

lint:
	@sh .ci/packages build test node lint
	@$(IN_PARALLEL) run-lint

run-lint: $(patsubst %.c,$(BUILD)/lint/%.ok,$(LIB_SOURCES) $(CLI_SOURCES) $(TEST_SOURCES) \
	$(BENCH_SOURCES) tests/fuzz/entry.c samples/example.c src/site/engine.c) node_modules
	@clang-format --dry-run --Werror $(C_FILES) >/dev/null
	flake8 --max-line-length 100 --extend-ignore E203 $(TYPED_PYTHON)
	mypy --strict --cache-dir $(BUILD)/mypy $(TYPED_PYTHON)
	shellcheck $(SHELL_SCRIPTS)
	node_modules/.bin/prettier --log-level warn --check $(SCRIPTS)
	node_modules/.bin/eslint $(filter %.js,$(SCRIPTS))
	node_modules/.bin/tsc
	python3 -B tests/structure/structure_test.py
	python3 -B .ci/structure

$(BUILD)/lint/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES))
	@mkdir -p $(@D)
	@echo "  LINT $<"
	@$(if $(filter src/%,$<),$(CC) $(BASE_FLAGS) $(STRICT_WARNINGS) -O2 -c $< -o /dev/null)
	@clang-tidy --quiet $< -- $(BASE_FLAGS) $(TEST_FLAGS) 2>$@.log || { cat $@.log >&2; exit 1; }
	@touch $@

format: node_modules
	@clang-format -i $(C_FILES) >/dev/null
	@node_modules/.bin/prettier --log-level warn --write $(SCRIPTS)

# The old picture goes first, or rollmap would keep a backup of it.
sample = rm -f samples/$(1).png && $(BUILD)/rollmap $(2) --width $(or $(3),1400) -o samples/$(1).png
samples: $(BUILD)/rollmap node_modules
	$(call sample,castle,cluster --seed 15,1600)
	$(call sample,two-rooms,cluster --dice "35 / 63" --npcs 0 --seed 1,800)
	$(call sample,loops,loops --seed 4 --style ink,1600)
	$(call sample,tunnels,tunnels --seed 2 --style blue)
	$(call sample,five-room,five-room --seed 3 --style parchment)
	$(call sample,seven-room,seven-room --seed 5 --style draft)
	$(call sample,ruin,ruin --seed 5 --rooms 14 --style station)
	$(call sample,wilderness,cluster --theme wilderness --seed 4 --style parchment)
	$(call sample,inn,building --theme tavern --seed 3 --style ink,1600)
	$(call sample,town,town --seed 5 --style ink,1600)
	$(call sample,isometric,loops --levels 3 --rooms 15 --seed 118 --style ink --projection isometric,1600)
	$(call sample,isometric-inn,building --seed 3 --style ink --projection isometric,1600)
	rm -f samples/painted.jpg
	$(BUILD)/rollmap loops --rooms 8 --seed 3 --style painted --format vtt-jpg --cell 44 -o samples/painted.jpg
	$(call sample,watchtower,render samples/watchtower.md --theme castle --seed 2,1000)
	$(call sample,symbols,list symbols,2400)
	$(call sample,rooms,list rooms --theme tavern --seed 1 --style ink,1600)
	rm -rf $(BUILD)/editing && mkdir $(BUILD)/editing && cp -r samples $(BUILD)/editing
	sed -n 's|^    rollmap |../rollmap |p' docs/editing.md | (cd $(BUILD)/editing && sh -e)
	cp $(BUILD)/editing/edit-*.png samples
	$(WITH_BUILT) node tests/page/screenshot.js samples/page.png

references: $(BUILD)/run-tests $(BUILD)/rollmap
	RENEW_REFERENCES=yes $(MAKE) run-tests ONLY='reference/*'

bench:
	@sh .ci/packages build
	@$(IN_PARALLEL) $(BUILD)/bench $(BUILD)/rollmap
	@$(BUILD)/bench $(BUILD)/rollmap "$$PEER" samples/undercroft.yaml $(GRAPHS)
	@$(if $(EARLIER),$(BUILD)/bench --against $(BUILD)/rollmap $(EARLIER))

bench-growth:
	@sh .ci/packages build
	@$(IN_PARALLEL) $(BUILD)/bench $(BUILD)/rollmap
	@$(BUILD)/bench --growth $(BUILD)/rollmap

bench-cutaways:
	@sh .ci/packages build
	@$(IN_PARALLEL) $(BUILD)/bench $(BUILD)/rollmap
	@$(BUILD)/bench --cutaways $(BUILD)/rollmap

bench-paintings:
	@sh .ci/packages build
	@$(IN_PARALLEL) $(BUILD)/bench $(BUILD)/rollmap
	@$(BUILD)/bench --paintings $(BUILD)/rollmap

bench-edits:
	@sh .ci/packages build
	@$(IN_PARALLEL) $(BUILD)/bench
	@$(BUILD)/bench --edits

corpus:
	@sh .ci/packages build test
	@$(IN_PARALLEL) $(BUILD)/rollmap
	python3 tests/corpus/check.py $(BUILD)/rollmap $(CORPUS) $(wildcard $(CORPUS)/../tools/check-map)

clean:
	rm -rf $(BUILD)

-include $(patsubst %.c,$(BUILD)/%.d,$(LIB_SOURCES) $(CLI_SOURCES) $(TEST_SOURCES) \
	$(BENCH_SOURCES))
