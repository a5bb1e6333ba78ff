#!/bin/sh
# The hosting tests start a PostgreSQL and an nginx of their own, and are skipped without the programs.
set -eu

missing=""
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="postgresql"
command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || missing="$missing nginx"
command -v openssl >/dev/null || missing="$missing openssl"
[ -n "$missing" ] || exit 0

if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
  apt-get update -qq
  # shellcheck disable=SC2086 # One word a package.
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
  exit 0
fi

cat >&2 <<TEXT
This user may not install $missing.
  Debian:  sudo apt-get install $missing
  Fedora:  sudo dnf install postgresql-server nginx openssl
  macOS:   brew install postgresql nginx
TEXT
exit 1
