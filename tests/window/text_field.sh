#!/usr/bin/env bash
# Edits in the text field sample, and reads the result from the clipboard: text_field.sh PROGRAM, under an X server.
set -euo pipefail
"$1" 2>errors.txt &
field=$!
trap 'kill -CONT $field; kill $field' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Text field$')
xdotool windowfocus --sync "$window"

# expect TEXT KEY...: the program is stopped meanwhile, so the keys all come within one frame.
expect() {
    kill -STOP $field
    xdotool key --delay 4 "${@:2}" ctrl+a ctrl+c Right
    kill -CONT $field
    for _ in {1..200}; do
        [[ $(xclip -out -selection clipboard 2>/dev/null) != "$1" ]] || return 0
        sleep 0.1
    done
    echo "After ${*:2} the text is not \"$1\"." >&2
    exit 1
}

expect c ctrl+a a b BackSpace BackSpace c
expect 'c two' space t w o
expect 'c wowowo' shift+Left shift+Left ctrl+x BackSpace ctrl+v ctrl+v ctrl+v
expect 'c two' ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z
expect 'c t' ctrl+y
printf 'café' | xclip -selection clipboard >/dev/null 2>&1
expect 'caféc t' Home ctrl+v
! grep ^s2d_ errors.txt
