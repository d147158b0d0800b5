#!/usr/bin/env bash
# The runs that are too long for CI: tests/platforms/run.sh [glfw|wayland|wine|bare]... With none named, it does them all.
# Each keeps its build under build/. CTEST_ARGS can choose among its tests.
# shellcheck disable=SC2317 # the runs are called by name
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source .ci/packages.sh
source .ci/sources.sh
cores=$(getconf _NPROCESSORS_ONLN)
read -ra ctest_args <<<"${CTEST_ARGS:-}"

# GLFW_PREFIX names an installed GLFW 3.5. By default it is conda-forge's.
build_with_new_glfw() {
    local prefix=${GLFW_PREFIX:-$PWD/build/glfw-3.5}
    [[ -d $prefix ]] || micromamba create --yes --no-deps --prefix "$prefix" --channel conda-forge glfw=3.5
    cmake --preset test -B build/new-glfw -Dglfw3_DIR="$prefix/lib/cmake/glfw3" -DCMAKE_BUILD_TYPE=None \
        -DSIMPLE2D_WARNINGS_AS_ERRORS=ON -DSIMPLE2D_TEST_DESKTOP="$1"
    cmake --build build/new-glfw --parallel "$cores" --target window_tests
}

run_window_tests() {
    ctest --test-dir build/new-glfw --output-on-failure --no-tests=error -R '^window_' "${ctest_args[@]}"
}

run_glfw() {
    build_with_new_glfw x11
    run_window_tests
}

# Also with Debian's GLFW 3.3 for Wayland, which cannot be installed beside the one for X11.
run_wayland() {
    install_packages sway grim jq libwayland-dev
    build_with_new_glfw wayland
    run_window_tests
    local old=$PWD/build/glfw-wayland
    if [[ ! -d $old ]]; then
        mkdir "$old"
        (cd "$old" && apt-get download libglfw3-wayland && dpkg-deb --extract ./*.deb .)
    fi
    LD_LIBRARY_PATH=$(dirname "$(find "$old" -name libglfw.so.3)") run_window_tests
}

run_wine() {
    install_packages wine wine64 g++-mingw-w64-x86-64-win32
    local build=$PWD/build/wine name options=() tests
    local cross=(-G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
        -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++ -DCMAKE_BUILD_TYPE=None -DCMAKE_{EXE,SHARED}"_LINKER_FLAGS=-static"
        -DCMAKE_FIND_ROOT_PATH="/usr/x86_64-w64-mingw32;$build/prefix"
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}"=ONLY")
    fetch_sources glfw3 freetype harfbuzz fribidi jansson expat cmocka
    for name in glfw3 freetype harfbuzz fribidi jansson expat; do
        local upper=${name^^}
        options+=("-DFETCHCONTENT_SOURCE_DIR_SIMPLE2D_${upper%3}=$debian_sources/$name")
    done
    cmake -S "$debian_sources/cmocka" -B "$build/cmocka" "${cross[@]}" -DWITH_EXAMPLES=OFF \
        -DCMAKE_INSTALL_PREFIX="$build/prefix"
    cmake --build "$build/cmocka" --target install
    PKG_CONFIG_LIBDIR=$build/prefix/lib/pkgconfig cmake -S . -B "$build/simple2d" "${cross[@]}" "${options[@]}" \
        -DSIMPLE2D_{WINDOW,HEADLESS,TEXT,JSON,XML,BUILD_TESTS}=ON -DSIMPLE2D_BUILD_SAMPLES=OFF \
        -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DEXPAT_DTD=OFF -DCMAKE_C_FLAGS="-O1 -DXML_DTD=1" # Debian's Expat needs a value
    mapfile -t tests < <(ninja -C "$build/simple2d" -t targets all | grep -oP '^pixel_(?!scenes)\w+(?=: )')
    cmake --build "$build/simple2d" --parallel "$cores" --target window_tests "${tests[@]}" -- -k 0
    WINEPREFIX=$build/wineprefix WINEPATH=$build/prefix/bin WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
        tests/support/with_display.sh tests/platforms/with_wine.sh \
        ctest --test-dir "$build/simple2d" --output-on-failure --no-tests=error -R '^(pixel|window)_[^.]*$' \
        -E scenes "${ctest_args[@]}"
}

# As on a machine with only a compiler and Python. Debian's sources stand in for the downloads.
run_bare() {
    install_packages python3 libxrandr-dev libxinerama-dev libxcursor-dev libxi-dev
    local build=$PWD/build/bare from=-DFETCHCONTENT_SOURCE_DIR_SIMPLE2D
    fetch_sources python-glad jinja2 markupsafe glfw3
    python3 -m venv --without-pip "$build/python"
    PKG_CONFIG_LIBDIR=$build/none cmake -S . -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O0 \
        -DSIMPLE2D_GLAD=OFF -DPython3_EXECUTABLE="$build/python/bin/python" -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON \
        -DSIMPLE2D_WINDOW=ON -DSIMPLE2D_{TEXT,JSON,XML,BUILD_SAMPLES}=OFF -DCMAKE_INSTALL_PREFIX="$build/prefix" \
        "${from}_GLAD=$debian_sources/python-glad" "${from}_JINJA2=$debian_sources/jinja2" \
        "${from}_MARKUPSAFE=$debian_sources/markupsafe" "${from}_GLFW=$debian_sources/glfw3"
    cmake --build "$build" --parallel "$cores" --target install
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$build/prefix/lib/pkgconfig pkg-config --cflags --libs simple2d)
    cc samples/hello.c "${flags[@]}" -o "$build/hello"
    S2D_CAPTURE=$build/hello.png tests/support/with_display.sh "$build/hello"
    test -s "$build/hello.png"
}

install_packages "${test_packages[@]}"
(($# > 0)) || set -- glfw wayland wine bare
for run in "$@"; do
    "run_$run"
done
