# Installing, and the tarball and Debian package.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INSTALL ?= install

BIN := $(PREFIX)/bin/rollmap
HEADER := $(PREFIX)/include/rollmap.h
PC_FILE := $(LIBDIR)/pkgconfig/rollmap.pc
MANUAL := $(PREFIX)/share/man/man1/rollmap.1
COMPLETION := $(PREFIX)/share/bash-completion/completions/rollmap
DOCS := $(PREFIX)/share/doc/rollmap
DOC_FILES := README.md LICENSE src/rollmap.h $(wildcard docs/* fonts/*LICENSE* samples/*)
LIBRARIES := librollmap.a librollmap.so $(SONAME) $(SHARED)
TARBALL := $(BUILD)/rollmap-$(VERSION).tar.gz

.PHONY: install uninstall dist deb check-install

# $(call put,MODE,FILE,PLACE)
put = $(INSTALL) -d "$(DESTDIR)$(dir $(3))" && $(INSTALL) -m $(1) $(2) "$(DESTDIR)$(3)"
# Only root's own install can refresh the loader's cache.
refresh_loader = [ -n "$(DESTDIR)" ] || [ "$$(id -u)" != 0 ] || ldconfig 2>/dev/null || true

$(BUILD)/rollmap.1: $(BUILD)/rollmap
	@$< --manual >$@

$(BUILD)/rollmap.bash: $(BUILD)/rollmap
	@$< --completion >$@

install: all
	@sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@VERSION@|$(VERSION)|' \
		-e 's|@LIBS@|$(LIBS)|' packaging/rollmap.pc.in >$(BUILD)/rollmap.pc.new
	@$(call put,644,$(BUILD)/rollmap.pc.new,$(PC_FILE)) && rm $(BUILD)/rollmap.pc.new
	@$(call put,755,$(BUILD)/rollmap,$(BIN))
	@$(call put,644,src/rollmap.h,$(HEADER))
	@$(call put,644,$(BUILD)/librollmap.a,$(LIBDIR)/librollmap.a)
	@$(call put,644,$(BUILD)/$(SHARED),$(LIBDIR)/$(SHARED))
	@ln -sf $(SHARED) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	@ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/librollmap.so"
	@$(call put,644,$(BUILD)/rollmap.1,$(MANUAL))
	@$(call put,644,$(BUILD)/rollmap.bash,$(COMPLETION))
	@$(foreach file,$(DOC_FILES),$(call put,644,$(file),$(DOCS)/$(file)) &&) true
	@$(refresh_loader)
	@echo "Installed $(DESTDIR)$(BIN)"

uninstall:
	@rm -f $(foreach file,$(BIN) $(HEADER) $(PC_FILE) $(MANUAL) $(COMPLETION) \
		$(addprefix $(LIBDIR)/,$(LIBRARIES)) $(addprefix $(DOCS)/,$(DOC_FILES)),"$(DESTDIR)$(file)")
	@rmdir $(foreach folder,docs fonts samples src,"$(DESTDIR)$(DOCS)/$(folder)") "$(DESTDIR)$(DOCS)" \
		2>/dev/null || true
	@$(refresh_loader)
	@echo "Removed $(DESTDIR)$(BIN)"

dist:
	@mkdir -p $(BUILD)
	@git diff --quiet HEAD || echo "The tarball holds the last commit, without your changes." >&2
	git archive --prefix=rollmap-$(VERSION)/ -o $(TARBALL) HEAD

deb:
	@sh .ci/packages build deb
	@$(IN_PARALLEL) all
	@rm -rf $(BUILD)/deb
	@$(MAKE) -s install PREFIX=/usr DESTDIR=$(abspath $(BUILD)/deb/debian/rollmap) \
		LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH) >/dev/null
	@sh packaging/deb.sh $(BUILD) $(VERSION)

check-install: deb dist
	sh packaging/check.sh $(abspath $(BUILD)) $(VERSION)
