#!/usr/bin/env bash
# Plays the game with real key presses, and follows it by its window's title: play.sh PROGRAM, under an X server.
set -euo pipefail
"$1" 2>errors.txt &
game=$!
trap 'kill $game 2>/dev/null || true' EXIT

# Waits for a title that matches the pattern, and presses the key, if one is given, until then.
await_title() {
    for _ in {1..300}; do
        window=$(xdotool search --name "$1" || true)
        [[ -z $window ]] || return 0
        [[ -z ${2:-} ]] || xdotool key "$2"
        sleep 0.2
    done
    echo "The title never matched \"$1\"." >&2
    exit 1
}

await_title '^Rocket$'
xdotool windowsize "$window" 480 270 mousemove --window "$window" 100 100
await_title 'score 0$' space
xdotool key F3
await_title 'game over'
await_title '^Rocket: score 0$' space
xdotool key Escape
wait $game
# Whatever it printed is an error, but for Mesa's remarks on a machine with no GPU.
! grep -vE '^(MESA|libEGL|libGL)' errors.txt
