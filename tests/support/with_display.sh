#!/usr/bin/env bash
# Runs a command on an X server of its own. Unlike xvfb-run, several can start at once: the server picks its number.
set -euo pipefail
coproc exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset 2>/dev/null
server=$!
trap 'kill "$server"' EXIT
read -r -t 60 number <&"${COPROC[0]}" || { echo "Xvfb did not start." >&2 && exit 1; }
env -u WAYLAND_DISPLAY DISPLAY=":$number" XDG_SESSION_TYPE=x11 "$@"
