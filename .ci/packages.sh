# The Debian packages that each script needs, and how they get installed. Sourced, not run.
# shellcheck shell=bash disable=SC2034

build_packages=(
    gcc g++ libc6-dev cmake ninja-build pkgconf python3-glad libstb-dev libjansson-dev libexpat1-dev zlib1g-dev
    libglfw3-dev libegl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
    libfreetype-dev libharfbuzz-dev libfribidi-dev
)
sample_packages=("${build_packages[@]}" libimgui-dev fonts-dejavu-core fonts-noto-cjk fonts-noto-color-emoji)
test_packages=(
    "${sample_packages[@]}"
    libcmocka-dev libx11-dev libxtst-dev libxfixes-dev xvfb xauth xdotool xclip x11-xkb-utils mesa-vulkan-drivers
    glslang-tools libharfbuzz-bin fonts-lohit-deva
    fonts-inter-variable unicode-data libcairo2-dev adwaita-icon-theme libopengl-dev libsdl2-dev libsdl2-ttf-dev
)
ci_packages=(
    "${test_packages[@]}"
    git make file dpkg-dev clang clang-format clang-tidy libclang-rt-dev llvm shellcheck
    gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user emscripten chromium
)

# Installs those that are missing, and says so. Away from Debian and its kin, CMake reports what it lacks.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing missing packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    # One unreachable source fails the update, though the others may well have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        "${missing[@]}" >/dev/null
}
