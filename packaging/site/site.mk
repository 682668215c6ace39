# make site       writes build/site/: the page with the library as WebAssembly, and rollmap.html
# make test-site  runs the page's tests on both, and compares their maps with the program's
# make bench-site times the site in Chromium, against the program
# The tools, the libraries' sources and what is built from them are kept in SITE_CACHE.

SITE_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/rollmap-site
WASM := $(BUILD)/wasm
WASM_PREFIX := $(SITE_CACHE)/prefix
EMSCRIPTEN := PATH="$(SITE_CACHE)/tools/emscripten/bin:$$PATH" \
	EM_BINARYEN_ROOT="$(SITE_CACHE)/tools/binaryen"
WASM_FLAGS := -O2 -msimd128 -sSUPPORT_LONGJMP=wasm
WASM_CC := $(EMSCRIPTEN) emcc $(WASM_FLAGS) -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -Isrc \
	-isystem $(WASM_PREFIX)/include -isystem $(WASM_PREFIX)/include/glib-2.0
WASM_SOURCES := $(LIB_SOURCES) src/site/engine.c \
	$(addprefix src/web/,answers.c game_answers.c library_calls.c form.c http_request.c)
WASM_OBJECTS := $(patsubst %.c,$(WASM)/%.o,$(WASM_SOURCES)) $(WASM)/assets.o
WASM_LIBS := pango cairo pixman-1 harfbuzz fribidi fontconfig freetype expat gio-2.0 gobject-2.0 \
	glib-2.0 pcre2-8 png jpeg webp z yaml jansson planarity

.PHONY: site test-site bench-site

site:
	@sh .ci/packages build node site
	@sh packaging/site/tools.sh "$(SITE_CACHE)/tools"
	@sh packaging/site/sources.sh "$(SITE_CACHE)/sources"
	@$(EMSCRIPTEN) bash packaging/site/libraries.sh "$(SITE_CACHE)/sources" "$(WASM_PREFIX)"
	@$(IN_PARALLEL) $(WASM)/engine.wasm.gz $(BUILD)/rollmap node_modules
	node packaging/site/assemble.js $(WASM) $(BUILD)/rollmap "$(SITE_CACHE)" $(BUILD)/site

test-site: site
	@sh .ci/packages test
	$(call page_tests,folder)
	$(call page_tests,file)
	$(WITH_BUILT) node --test tests/site/site.test.js

bench-site: site
	@sh .ci/packages test
	@$(WITH_BUILT) node tests/site/bench.js

$(WASM)/%.o: %.c
	@mkdir -p $(@D)
	@echo "  WASM $<"
	@$(WASM_CC) -MMD -MP -c $< -o $@

$(WASM)/assets.o: $(BUILD)/assets.c
	@$(WASM_CC) -c $< -o $@

# GLib, Pango and cairo call functions through pointers of other types, which traps unless emulated.
$(WASM)/engine.mjs: $(WASM_OBJECTS) packaging/site/engine-imports.js $(WASM_PREFIX)/changed
	@echo "  LD $@"
	@$(EMSCRIPTEN) emcc $(WASM_FLAGS) -Wno-version-check $(WASM_OBJECTS) -L"$(WASM_PREFIX)/lib" \
		$(addprefix -l,$(WASM_LIBS)) --js-library packaging/site/engine-imports.js \
		-sEMULATE_FUNCTION_POINTER_CASTS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sENVIRONMENT=worker \
		-sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm,printErr \
		-sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8,FS -o $@

# gzip itself would leave rollmap.html over 6 MB.
$(WASM)/engine.wasm.gz: $(WASM)/engine.mjs
	zopfli --i1 $(WASM)/engine.wasm

-include $(WASM_OBJECTS:.o=.d)
