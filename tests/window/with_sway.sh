#!/usr/bin/env bash
# Runs a command under a headless sway of its own, with three outputs of 1280x720 pixels at scales 1, 2 and 1.
set -euo pipefail
runtime=$(mktemp -d)
cat >"$runtime/config" <<'END'
output HEADLESS-1 mode 1280x720 position 0 0
output HEADLESS-2 mode 1280x720 position 1280 0 scale 2
output HEADLESS-3 mode 1280x720 position 1920 0
for_window [title=".*"] floating enable, border none
focus_follows_mouse no
mouse_warping none
seat * hide_cursor 100
xwayland disable
END
as_user=()
if ((EUID == 0)); then # which sway refuses to be
    chown nobody "$runtime"
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
unset DISPLAY WAYLAND_DISPLAY
export XDG_RUNTIME_DIR=$runtime SWAYSOCK=$runtime/sway.sock XDG_SESSION_TYPE=wayland
WLR_BACKENDS=headless WLR_HEADLESS_OUTPUTS=3 WLR_RENDERER=pixman \
    "${as_user[@]}" sway --config "$runtime/config" 2>sway.log &
compositor=$!
trap 'kill "$compositor"; wait "$compositor" || true; rm -rf "$runtime"' EXIT
for _ in {1..300}; do
    swaymsg -q focus output HEADLESS-1 2>/dev/null && break
    sleep 0.1
done
WAYLAND_DISPLAY=wayland-1 "$@"
