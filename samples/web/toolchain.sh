# What a web build needs, and how it is configured. Sourced from the project's root, not run.
# shellcheck shell=bash
source .ci/packages.sh
source .ci/sources.sh

# Debian's Emscripten keeps its Node modules here.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs

install_web_toolchain() {
    install_packages cmake ninja-build python3-glad libstb-dev dpkg-dev fonts-dejavu-core fonts-noto-cjk \
        fonts-noto-color-emoji
    command -v emcmake >/dev/null || install_packages emscripten
}

# Starting emcc takes several times as long as compiling most files, so CMake is to compile C with the command that it
# would run. Call this with the build folder before configuring.
bypass_emcc() {
    local clang
    mkdir -p "$1"
    : >"$1/empty.c"
    clang=$(emcc -v -fsyntax-only -c "$1/empty.c" 2>&1 | awk '/ -target / && !found++ { print $1 }')
    export CMAKE_C_COMPILER_LAUNCHER
    CMAKE_C_COMPILER_LAUNCHER=$(cd "$1" && pwd)/compile
    printf '#!/bin/sh\nshift\nexec %s %s "$@"\n' "$clang" "$(emcc --cflags)" >"$CMAKE_C_COMPILER_LAUNCHER"
    chmod +x "$CMAKE_C_COMPILER_LAUNCHER"
}

# configure_web FOLDER [CMAKE_OPTIONS], with every part on. Away from Debian, CMake fetches the sources itself.
configure_web() {
    local folder=$1 name options=()
    local -A packages=([freetype]=freetype [harfbuzz]=harfbuzz [fribidi]=fribidi [jansson]=jansson [expat]=expat
        [cmocka]=cmocka)
    fetch_sources "${packages[@]}"
    for name in "${!packages[@]}"; do
        [[ -d $debian_sources/${packages[$name]} ]] &&
            options+=("-DFETCHCONTENT_SOURCE_DIR_SIMPLE2D_${name^^}=$debian_sources/${packages[$name]}")
    done
    # The dependencies' many checks need not link, which is slow. Debian's Expat needs XML_DTD to have a value.
    options+=(-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DEXPAT_DTD=OFF -DCMAKE_C_FLAGS=-DXML_DTD=1)
    bypass_emcc "$folder"
    emcmake cmake -S . -B "$folder" -G Ninja -DSIMPLE2D_{TEXT,JSON,XML}=ON -DSIMPLE2D_INSTALL=OFF "${options[@]}" "${@:2}"
}
