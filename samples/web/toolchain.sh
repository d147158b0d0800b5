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
    emcmake cmake -S . -B "$folder" -G Ninja -DSIMPLE2D_{TEXT,JSON,XML}=ON -DSIMPLE2D_INSTALL=OFF "${options[@]}" "${@:2}"
}
