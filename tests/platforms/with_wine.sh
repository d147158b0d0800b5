#!/usr/bin/env bash
# Keeps one Wine server for all that a command starts, and ends it before the display goes.
set -euo pipefail
mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill; wineserver --wait' EXIT
wine wineboot >/dev/null 2>&1
"$@"
