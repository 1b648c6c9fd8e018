# install, uninstall and deb. Installing writes nothing in $(BUILD), so root may do it after a make.

PREFIX ?= /usr/local
BINDIR = $(PREFIX)/bin
MANDIR = $(PREFIX)/share/man
DOCDIR = $(PREFIX)/share/doc/pennypost
BASH_COMPLETION = $(PREFIX)/share/bash-completion/completions/pennypost
ZSH_COMPLETION = $(PREFIX)/share/zsh/site-functions/_pennypost
FISH_COMPLETION = $(PREFIX)/share/fish/vendor_completions.d/pennypost.fish

.PHONY: install uninstall deb deb-check

# That of the last commit, so that the same source gives the same package.
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2> /dev/null || stat -c %Y Makefile)
dated = date --utc --date=@$(SOURCE_DATE_EPOCH) $1

MAN_PAGES := $(patsubst packaging/man/%.in,%,$(wildcard packaging/man/*.in))
man_path = $(MANDIR)/man$(subst .,,$(suffix $1))/$1

fill_in = sed -e 's|@BINDIR@|$(BINDIR)|; s|@DOCDIR@|$(DOCDIR)|; s|@VERSION@|$(VERSION)|' \
    -e "s|@DATE@|$$($(call dated,+%F))|"

define install_man_page
umask 022 && mkdir -p "$(DESTDIR)$(dir $(call man_path,$1))"
umask 022 && $(fill_in) packaging/man/$1.in | \
    $(PYTHON) packaging/man/compose.py $(BUILD) > "$(DESTDIR)$(call man_path,$1)"

endef

# The umpire looks for its courier in its own folder.
install: $(PROGRAM) $(COURIER)
	install -D -m 755 -t "$(DESTDIR)$(BINDIR)" $^
	$(foreach page,$(MAN_PAGES),$(call install_man_page,$(page)))
	install -D -m 644 packaging/completion/pennypost.bash "$(DESTDIR)$(BASH_COMPLETION)"
	install -D -m 644 packaging/completion/pennypost.zsh "$(DESTDIR)$(ZSH_COMPLETION)"
	install -D -m 644 packaging/completion/pennypost.fish "$(DESTDIR)$(FISH_COMPLETION)"
	install -d "$(DESTDIR)$(DOCDIR)"
	cp -R README.md LICENSE NOTICE docs samples packaging/examples "$(DESTDIR)$(DOCDIR)"
	$(fill_in) -i "$(DESTDIR)$(DOCDIR)"/examples/*
	chmod -R u=rwX,go=rX "$(DESTDIR)$(DOCDIR)"
	echo "Installed in $(DESTDIR)$(PREFIX). \"man pennypost\" has the commands."

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/pennypost" "$(DESTDIR)$(BINDIR)/pennypost-courier" \
	    $(foreach page,$(MAN_PAGES),"$(DESTDIR)$(call man_path,$(page))") \
	    "$(DESTDIR)$(BASH_COMPLETION)" "$(DESTDIR)$(ZSH_COMPLETION)" "$(DESTDIR)$(FISH_COMPLETION)"
	rm -rf "$(DESTDIR)$(DOCDIR)"

# Debian's tools build a copy of the source, afresh and with their own flags.
DEB_SOURCE := $(BUILD)/deb/pennypost
MAINTAINER ?= The pennypost authors <nobody@pennypost.invalid>

deb: | packages
	rm -rf $(BUILD)/deb
	mkdir -p $(DEB_SOURCE)
	cp -R Makefile README.md LICENSE NOTICE idioms keys formats mailer adjudicator tests docs samples \
	    packaging packaging/debian $(DEB_SOURCE)
	sed -i 's|@MAINTAINER@|$(MAINTAINER)|' $(DEB_SOURCE)/debian/control
	printf 'pennypost (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
	    $(VERSION) $(VERSION) '$(MAINTAINER)' "$$($(call dated,--rfc-email))" \
	    > $(DEB_SOURCE)/debian/changelog
	cd $(DEB_SOURCE) && \
	    env -u MAKEFLAGS -u BUILD -u SANITIZE dpkg-buildpackage --build=binary --no-sign
	rm -rf $(DEB_SOURCE)
	echo "Made" $(BUILD)/deb/pennypost_*.deb

deb-check: deb
	tests/packaging/check_deb.sh $(BUILD)/deb/pennypost_*.deb
