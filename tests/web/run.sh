#!/usr/bin/env bash
# Builds for the web with the first Emscripten on the PATH, and runs the tests in headless Chromium:
# tests/web/run.sh [window] [pixel] [samples]. S2D_WEB_BUILD names the build folder, under the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tests/web/tools.sh
install_browser_tools
suites=("$@")
(($# > 0)) || suites=(window pixel samples)

status=0
for suite in "${suites[@]}"; do
    if [[ $suite == window ]]; then
        bypass_emcc "$S2D_WEB_BUILD/consumer"
        emcmake cmake -S tests/web/consumer -B "$S2D_WEB_BUILD/consumer" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DSIMPLE2D_TEXT=OFF -DSIMPLE2D_WARNINGS_AS_ERRORS=ON
        cmake --build "$S2D_WEB_BUILD/consumer"
    else
        [[ -f $S2D_WEB_BUILD/all/build.ninja ]] ||
            configure_web "$S2D_WEB_BUILD/all" -DCMAKE_BUILD_TYPE=None -DSIMPLE2D_BUILD_TESTS=ON
        cmake --build "$S2D_WEB_BUILD/all" --target "$([[ $suite == pixel ]] && echo pixel_tests || echo samples_page)"
    fi
    node --test-reporter=spec "tests/web/$suite.test.mjs" || status=1
done
((status == 0)) && echo "The browser tests passed."
