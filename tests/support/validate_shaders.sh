#!/usr/bin/env bash
# Passes every shader through Khronos's reference compiler as GLSL 330, which forgives less than a driver does.
set -euo pipefail
shopt -s nullglob globstar
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
checked=0

# validate NAME STAGE [DEFINITIONS] < source
validate() {
    {
        printf '#version 330 core\n#extension GL_GOOGLE_include_directive : require\n#line 1\n'
        sed -E 's/^#(version|extension GL_GOOGLE).*//; s/^#include <simple2d\/(.*)>/#include "\1"/'
    } >"whole.$2"
    if ! glslangValidator -E -I"$root/shaders" -I"$(dirname "$1")" "${@:3}" "whole.$2" >"flat.$2" ||
        ! glslangValidator "flat.$2"; then
        echo "$1 is not valid GLSL 330 ${*:3}"
        exit 1
    fi
    checked=$((checked + 1))
}

for shader in "$root"/{shaders,samples/**}/*.{vert,frag}; do
    validate "$shader" "${shader##*.}" < <(cat "$shader")
done

# The sprite and effect programs are built at many settings of their switches. Each is turned off in turn.
switches=(REGIONS SHAPES MIPMAPS SHRUNK_PARTS UNTEXTURED NO_REGION_MODES EFFECT PARAMS PICTURE PREMULTIPLIED)
for off in "${switches[@]}" "REGIONS MIPMAPS SHRUNK_PARTS EFFECT" "${switches[*]}"; do
    definitions=(-DS2D_SLOTS=$((checked % 16 + 1)))
    for switch in "${switches[@]}"; do
        [[ " $off " == *" $switch "* ]] && value=0 || value=1
        [[ $off == REGIONS && $switch == MIPMAPS ]] && value=0 # mipmaps are sampled by region
        [[ $off == REGIONS && $switch == EFFECT ]] && value=0 # which always has regions
        definitions+=("-DS2D_$switch=$value")
    done
    for shader in "$root"/shaders/sprite.{vert,frag}; do
        validate "$shader" "${shader##*.}" "${definitions[@]}" < <(cat "$shader")
    done
done

# Pieces that nothing above includes, and the samples' effects.
for piece in "$root"/{shaders,samples/**}/*.glsl; do
    if [[ $piece == "$root"/samples/* ]] && grep -q 'vec4 effect *(' "$piece"; then
        validate "$piece" frag < <(cat "$root/shaders/effect.frag" "$piece")
    elif ! grep -rqF "#include \"${piece##*/}\"" "$(dirname "$piece")"; then
        validate "$piece" frag -DS2D_PREMULTIPLIED=0 < <(cat "$piece" && echo 'void main() {}')
    fi
done
echo "$checked shaders are valid"
