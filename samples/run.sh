#!/usr/bin/env bash
# Builds and runs a sample: samples/run.sh [NAME] [ARGS]. With no display it saves a picture and prints its path.
# samples/run.sh --web [NAME] builds them for the browser instead, and serves them.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build/release

list_samples() {
    local source
    for source in "$root"/samples/*.c "$root"/samples/*/*.c "$root"/samples/*/*.cpp; do
        [[ -f $source ]] && source=${source#"$root"/samples/} && echo "${source%%[./]*}"
    done | sort -u || true
}

web=false
[[ ${1:-} != --web ]] || { web=true && shift; }
name=${1:-rocket}
name=${name%.c}
shift || true
if ! grep -qxF -- "$name" <<<"$(list_samples)"; then
    echo "Usage: samples/run.sh [NAME] [ARGS], or --web [NAME], where NAME is one of: $(list_samples | xargs)"
    [[ $name == -h || $name == --help ]] && exit 0
    echo "There is no sample called \"$name\"." >&2
    exit 2
fi
! $web || exec "$root/samples/web/serve.sh" "$name"

source "$root/.ci/packages.sh"
install_packages "${sample_packages[@]}"

mkdir -p "$build"
echo "Building $name"
if ! { cmake -S "$root" --preset release && cmake --build "$build" --target "sample_$name"; } >"$build/run.log" 2>&1; then
    cat "$build/run.log" >&2
    exit 1
fi

program=("$build/samples/$name" "$@")
if [[ -z ${S2D_CAPTURE:-}${DISPLAY:-}${WAYLAND_DISPLAY:-} && $OSTYPE != darwin* && $OSTYPE != msys* ]]; then
    echo "There is no display, so $name runs headless."
    mkdir -p "$root/build/pictures"
    export S2D_CAPTURE=$root/build/pictures/$name.png
    rm -f "$S2D_CAPTURE"
    if [[ $name == host_* ]]; then # it opens a window of its own, which the library cannot take headless
        install_packages xvfb xauth
        program=(xvfb-run --auto-servernum "${program[@]}")
    fi
fi
[[ -n ${S2D_CAPTURE:-} ]] || exec "${program[@]}"

"${program[@]}"
if [[ ! -s $S2D_CAPTURE ]]; then
    echo "$name saved no picture." >&2
    exit 1
fi
echo "$S2D_CAPTURE"
