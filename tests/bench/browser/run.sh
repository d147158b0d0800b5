#!/usr/bin/env bash
# The benchmark's browser mode. Its arguments are counts of sprites.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
source tests/web/tools.sh
install_browser_tools >&2
build=$S2D_WEB_BUILD/bench
bypass_emcc "$build"
{
    emcmake cmake -S tests/bench/browser -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DSIMPLE2D_TEXT=OFF &&
        cmake --build "$build"
} >"$build/log" 2>&1 || { cat "$build/log" >&2 && exit 1; }
exec node tests/bench/browser/run.mjs "$@"
