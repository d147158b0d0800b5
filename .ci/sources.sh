# Debian's sources of the dependencies, to build for other platforms. Sourced from the project's root, not run.
# shellcheck shell=bash
debian_sources=$PWD/build/sources

# Unpacks Debian's source of each package into $debian_sources/<package>. It changes none of the system's own lists.
fetch_sources() {
    command -v apt-get >/dev/null || return 0
    local package missing=() state=$debian_sources/apt
    for package in "$@"; do
        [[ -d $debian_sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Fetching sources: ${missing[*]}"
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts="$state/empty"
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$state/lists/partial" "$state/empty"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Component: main' \
        "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$state/sources.list"
    "${apt[@]}" update
    for package in "${missing[@]}"; do
        rm -rf "$state/download" && mkdir "$state/download"
        (cd "$state/download" && "${apt[@]}" source --only-source "$package" >/dev/null)
        mv "$state"/download/*/ "$debian_sources/$package"
    done
}
