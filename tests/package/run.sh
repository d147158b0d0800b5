#!/usr/bin/env bash
# Uses the library in each way that a user can, outside the checkout: tests/package/run.sh [CHECK]
# It packages the build that tests/run.sh made. Each other build also leaves out an optional part, to save time.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/tests/package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}

# build FOLDER SOURCE [CMAKE_OPTIONS]
build() {
    cmake -G Ninja -B "$1" -S "$2" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O0 -DSIMPLE2D_WARNINGS_AS_ERRORS=ON \
        --no-warn-unused-cli "${@:3}"
    cmake --build "$1"
}

# run PROGRAM [OPTION]: from an empty folder. OPTION is the one part that it should find missing.
run() {
    local missing
    missing=$(cd "$(mktemp -dp "$work")" && "$root/tests/support/with_display.sh" "$work/$1")
    [[ $missing == "${2:-}" ]] || fail "$1 lacks \"$missing\", and should lack \"${2:-}\"."
}

compile_with_pkg_config() {
    local flags
    flags=$(PKG_CONFIG_PATH=$(dirname "$(find "$1" -name simple2d.pc)") pkg-config --cflags --libs simple2d)
    eval "cc \"\${@:2}\" $flags" # as make would, since pkg-config escapes the spaces in a path
}

# use_prefix PREFIX [OPTION]
use_prefix() {
    rm -rf found
    build found "$here/consumer" -DCMAKE_PREFIX_PATH="$1"
    run found/consumer "${2:-}"
    compile_with_pkg_config "$1" "$here/consumer/main.c" -o configured
    run configured "${2:-}"
}

link_beside_a_host() {
    glad --reproducible --quiet --api gl:core=3.3 --extensions '' --out-path glad c --mx
    compile_with_pkg_config "$1" "$here/host.c" glad/src/gl.c -Iglad/include -I/usr/include/stb -o host -lglfw -lm
    run host
}

defined_names() {
    nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | sort -u
}

declared_names() {
    grep -rhoP 'S2D_API [^(]*\b\Ks2d_\w+(?=\()' "$root/simple2d/include" | sort -u
}

# A part that is off still defines its calls. A static library also holds the s2di_ names that its files share.
check_static_names() {
    diff <(declared_names) <(defined_names "$(find "$1" -name libsimple2d-gl.a)" | grep -v '^s2di_')
}

check_static() {
    cpack --config "$root/build/test/CPackConfig.cmake" -B archives
    mkdir "moved here"
    tar -xf archives/*.tar.gz -C "moved here" --strip-components=1
    use_prefix "$work/moved here"
    link_beside_a_host "$work/moved here"
    check_static_names "moved here"

    apt-get install --simulate ./archives/*.deb
    dpkg-deb --extract archives/*.deb deb
    use_prefix "$work/deb/usr"

    local strict=(-fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Werror -Ideb/usr/include) compiler
    for compiler in gcc clang; do
        "$compiler" "${strict[@]}" -std=c11 -x c deb/usr/include/simple2d/*.h
        "$compiler" "${strict[@]}" -std=c++17 -Wold-style-cast -x c++ deb/usr/include/simple2d/*.h
    done
    g++ -std=c++17 -Ideb/usr/include -x c++ - -x none "$(find deb -name '*.a')" -o from_cpp \
        <<<'#include <simple2d/simple2d.h>
            int main() { return s2d_color_from_hsv(0, 1, 1).r != 255; }'
    ./from_cpp
}

check_shared() {
    build library "$root" -DBUILD_SHARED_LIBS=ON -DSIMPLE2D_BUILD_SAMPLES=OFF -DSIMPLE2D_JSON=OFF
    cpack --config library/CPackConfig.cmake -G DEB -B archives
    dpkg-deb --field archives/*.deb Depends | grep libglfw3
    cmake --install library --prefix installed
    rm -r library
    mv installed moved
    use_prefix "$work/moved" SIMPLE2D_JSON
    link_beside_a_host "$work/moved"
    diff <(declared_names) <(defined_names --dynamic "$(find moved -name libsimple2d-gl.so)")
}

check_fetch_content() {
    git init --quiet --initial-branch=main remote
    cp -r "$root"/{CMakeLists.txt,simple2d,shaders} remote
    git -C remote add .
    git -C remote -c user.name=test -c user.email=test@example.invalid commit --quiet --message 'The library'
    build fetched "$here/consumer" -DSIMPLE2D_URL="file://$work/remote" -DSIMPLE2D_TEXT=OFF
    run fetched/consumer SIMPLE2D_TEXT
    check_static_names fetched
}

check_subdirectory() {
    build nested "$here/consumer" -DSIMPLE2D_FOLDER="$root" -DSIMPLE2D_WINDOW=OFF
    run nested/consumer SIMPLE2D_WINDOW
    check_static_names nested
    build nested "$here/consumer" -DSIMPLE2D_WINDOW=ON -DSIMPLE2D_HEADLESS=OFF
    run nested/consumer SIMPLE2D_HEADLESS
    check_static_names nested
}

if (($# > 0)); then
    "check_$1"
else
    for check in static shared fetch_content subdirectory; do
        "$here/run.sh" "$check"
    done
fi
