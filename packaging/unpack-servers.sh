#!/bin/sh
# Usage: unpack-servers.sh FOLDER
#
# Makes that folder, and unpacks in it Dovecot, Postfix and the libraries that they need and this
# machine lacks. Installing them would start daemons and replace the machine's own mail system.
# apt is given package lists of its own, so this needs no root and changes nothing elsewhere.
set -eu

servers="dovecot-core dovecot-imapd dovecot-submissiond postfix"

if ! command -v apt-get > /dev/null; then
    echo "The courier's tests need apt-get, to download Debian's $servers." >&2
    exit 1
fi

mkdir -p "$(dirname "$1")"
folder=$(realpath "$1")
work=$(mktemp -d "$folder.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache

own_apt() {
    apt-get -q -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

echo "Unpacking the servers for the courier's tests in $1: $servers"
own_apt -q update
own_apt install --simulate --no-install-recommends $servers > plan
own_apt -q download $servers $(awk '$1 == "Inst" && $2 ~ /^lib/ { print $2 }' plan)
for package in *.deb; do
    dpkg-deb --extract "$package" root
done
mv -T root "$folder"
