#!/usr/bin/env bash
# Builds the benchmark in Release and runs it. `tests/bench/run.sh --help` lists the modes, scenes and options.
#   tests/bench/run.sh cpu sprites         one measure of one scene
#   tests/bench/run.sh --shared ...        with simple2d as a shared library; this comes first
#   tests/bench/run.sh --pack FOLDER       fills a folder that runs on another machine, as FOLDER/run.sh
#   tests/bench/run.sh browser [COUNT]...  moving sprites in Chromium, beside PixiJS
#   xvfb-run -as "-noreset -screen 0 1400x900x24" tests/bench/run.sh survey --window     with no desktop
# SDL3 is a peer if it is installed, or under the environment's CMAKE_PREFIX_PATH.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
[[ ${1:-} != browser ]] || exec "$root/tests/bench/browser/run.sh" "${@:2}"
build=$root/build/bench shared=OFF
if [[ ${1:-} == --shared ]]; then
    build=$build-shared shared=ON
    shift
fi

source "$root/.ci/packages.sh"
install_packages "${test_packages[@]}" >&2

prefixes=${CMAKE_PREFIX_PATH:-}
mkdir -p "$build"
{
    env -u CMAKE_PREFIX_PATH cmake -S "$root" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_SHARED_LIBS=$shared -DSIMPLE2D_BUILD_TESTS=ON -DSIMPLE2D_BUILD_SAMPLES=OFF \
        -DSIMPLE2D_BENCH_PREFIX_PATH="${prefixes//:/;}" && cmake --build "$build" --target bench
} >"$build/log" 2>&1 || { cat "$build/log" >&2 && exit 1; }
programs=$build/tests/bench
[[ ${1:-} == --pack ]] || exec "$programs/bench" "$@"

# The machine that runs it brings its C library and its GL driver. The libraries here are searched after its own, so that
# they cannot shadow what that driver needs.
folder=${2:?--pack needs a folder}
mkdir -p "$folder/lib"
shopt -s nullglob
binaries=("$programs/bench" "$programs"/*.so)
cp "${binaries[@]}" "$programs/font.ttf" "$folder"
libgl=$(cc -print-file-name=libGL.so.1) # SDL opens it by name
cp -L "$libgl" "$folder/lib"
for binary in "${binaries[@]}" "$libgl"; do ldd "$binary"; done | awk '$3 ~ /^\// && !seen[$1]++ { print $3 }' |
    grep -Ev '/lib(c|m|dl|rt|pthread|resolv)\.so' | xargs cp -L -t "$folder/lib"
cat >"$folder/run.sh" <<'END'
#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}/usr/lib/$(uname -m)-linux-gnu:$here/lib exec "$here/bench" "$@"
END
chmod +x "$folder/run.sh"
du -sh "$folder"
