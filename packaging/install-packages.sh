#!/bin/sh
# Usage: install-packages.sh GOAL...    "build", or any of the Makefile's
#
# Finds what those goals need and this machine lacks. On Debian and Ubuntu it says what that is and
# installs it. Elsewhere it names it, and fails.
set -eu

FONTS=${FONTS:-/usr/share/fonts/truetype/dejavu}
missing=

# need PACKAGE COMMAND...: the package is missing unless the command succeeds.
need() {
    package=$1
    shift
    "$@" > /dev/null 2>&1 || missing="${missing:+$missing, }$package"
}

# CC may be several words, as make allows.
compiler() {
    ${CC:-cc} "$@"
}

has_msgpack() {
    pkg-config --exists msgpack-c || pkg-config --exists msgpack
}

has_header() {
    echo "#include <$1>" | compiler -E -
}

has_libfuzzer() {
    ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*
}

has_python_module() {
    PATH=/usr/bin:$PATH python3 -c "import $1"
}

# is_wanted GOAL...: whether any of them is.
is_wanted() {
    for goal; do
        case " $goals " in *" $goal "*) return 0 ;; esac
    done
    return 1
}

is_debian_like() {
    grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

goals=$*

need build-essential compiler --version
need pkg-config command -v pkg-config
need libsodium-dev pkg-config --exists libsodium
need 'libmsgpack-c-dev | libmsgpack-dev' has_msgpack
need libglib2.0-dev pkg-config --exists glib-2.0
need libgmime-3.0-dev pkg-config --exists gmime-3.0
need libyaml-dev pkg-config --exists yaml-0.1
need libjansson-dev pkg-config --exists jansson
need libxml2-dev pkg-config --exists libxml-2.0
need libsqlite3-dev pkg-config --exists sqlite3
need libssl-dev pkg-config --exists libcrypto
need libcsv-dev has_header csv.h
need libcairo2-dev pkg-config --exists cairo-ft
need libisal-dev pkg-config --exists libisal
need libcurl4-openssl-dev pkg-config --exists libcurl
if is_debian_like; then
    need ca-certificates test -e /etc/ssl/certs/ca-certificates.crt
fi
need fonts-dejavu-core test -e "$FONTS/DejaVuSans.ttf"
need tzdata test -e /usr/share/zoneinfo/Europe/London

if is_wanted test bench fuzz lint; then
    need libcmocka-dev pkg-config --exists cmocka
fi
if is_wanted test; then
    need openssl command -v openssl
    need bash-completion test -e /usr/share/bash-completion/bash_completion
    need strace command -v strace
    need chromium command -v chromium
fi
# Where a user may not make namespaces, as in a container, Chromium will not start without it.
if is_wanted test && grep -qs '^ID=debian' /etc/os-release && [ "$(id -u)" -ne 0 ]; then
    need chromium-sandbox test -e /usr/lib/chromium/chrome-sandbox
fi
if is_wanted test fixtures; then
    need python3-msgpack has_python_module msgpack
    need python3-nacl has_python_module nacl
fi
if is_wanted fuzz; then
    need clang command -v clang
    need libclang-rt-dev has_libfuzzer
    need llvm command -v llvm-symbolizer
fi
if is_wanted compilers; then
    need gcc command -v gcc
    need clang command -v clang
fi
if is_wanted lint format; then
    need clang-format command -v clang-format
fi
if is_wanted lint install deb deb-check; then
    need python3 command -v python3
fi
if is_wanted deb deb-check; then
    need build-essential command -v dpkg-buildpackage
    need debhelper command -v dh
fi
if is_wanted deb-check; then
    need lintian command -v lintian
    need systemd command -v systemd-analyze
fi
if is_wanted lint; then
    need clang-tidy command -v clang-tidy
fi

if [ -z "$missing" ]; then
    exit 0
fi
if ! is_debian_like; then
    echo "Please install what Debian calls: $missing" >&2
    exit 1
fi

echo "Installing the packages that are missing: $missing"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get satisfy -qq --no-install-recommends "$missing"
