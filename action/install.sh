#!/usr/bin/env bash
# Usage: install.sh URL FOLDER
# Unpacks this machine's binary from the release at URL into FOLDER, if its checksum holds.
set -euo pipefail

name=topochart-$(uname -s)-$(uname -m).tar.gz
mkdir -p "$2"
cd "$2"
curl --fail --silent --show-error --location --remote-name-all "$1/$name" "$1/$name.sha256"
shasum -a 256 --check "$name.sha256"
tar -xzf "$name"
