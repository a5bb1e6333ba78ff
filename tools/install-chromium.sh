#!/bin/sh
# The browser tests need Chromium and Japanese fonts, and a few use WebKit. Install them if we may, or say how.
set -eu

missing="chromium-headless-shell"
for browser in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
  if command -v "$browser" >/dev/null; then missing=""; fi
done
if [ "$(uname)" = Linux ] && [ -z "$(fc-list :lang=ja 2>/dev/null)" ]; then
  missing="$missing fontconfig fonts-noto-cjk fonts-noto-color-emoji"
fi
if command -v apt-get >/dev/null && ! command -v WebKitWebDriver >/dev/null && [ "$(id -u)" = 0 ]; then
  missing="$missing webkit2gtk-driver xvfb xauth"  # Without these, the WebKit tests are skipped.
fi
[ -n "$missing" ] || exit 0

if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
  apt-get update -qq
  # shellcheck disable=SC2086 # One word a package.
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
  exit 0
fi

cat >&2 <<TEXT
The browser tests need Chromium and Japanese fonts, and this user may not install them.
  Debian:  sudo apt-get install $missing
  Fedora:  sudo dnf install chromium google-noto-sans-cjk-fonts
  macOS:   install Chrome, then
           export CHROMIUM="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
TEXT
exit 1
