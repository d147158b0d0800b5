#!/usr/bin/env bash
# Fails if a public declaration has changed or gone while S2D_ABI_VERSION, and so the soname, has stayed the same.
# With --record, it notes the declarations as they are now. Do that for each release, and whenever the number rises.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
headers=../../simple2d/include
abi=$(sed -n 's/^#define S2D_ABI_VERSION //p' $headers/simple2d/version.h)

# One line for each: a checksum of its text, and the last public name before its parameters.
declarations() {
    cc -E -I$headers $headers/simple2d/simple2d.h | awk '/^# / { ours = /include\/simple2d\//; next } ours' | tr -s ' \n' ' ' |
        awk -v RS='[;]' '{ text = text $0 ";"; depth += gsub(/[{]/, "") - gsub(/[}]/, "") } depth == 0 { print text; text = "" }' |
        while read -r text; do
            [[ ${text##*\}} =~ (s2d_[a-z0-9_]+)\( || $text =~ .*([sS]2[dD]_[A-Za-z0-9_]+) ]] || continue
            sum=$(cksum <<<"${text// /}")
            echo "${BASH_REMATCH[1]} ${sum%% *}"
        done | LC_ALL=C sort
}

if [[ ${1:-} == --record ]]; then
    { echo "ABI $abi" && declarations; } >abi.txt
elif [[ $(head -n 1 abi.txt) != "ABI $abi" ]]; then
    echo "S2D_ABI_VERSION is $abi now. Run tests/package/check_abi.sh --record." && exit 1
elif changed=$(tail -n +2 abi.txt | LC_ALL=C comm -23 - <(declarations) | cut -d ' ' -f 1) && [[ -n $changed ]]; then
    echo "These have changed, so raise S2D_ABI_VERSION in version.h: ${changed//$'\n'/ }" && exit 1
fi
