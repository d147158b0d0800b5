#!/usr/bin/env bash
# Holds the library to the layers of docs/architecture.md: check_layers.sh BUILD_FOLDER
set -euo pipefail
objects=$(cd "$1/simple2d/CMakeFiles/simple2d.dir" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/../../simple2d"

# Lowest first. Those joined by a comma share a row, and do not use each other.
layers="base glsl,image gl resources renderer texture program context canvas sprite,path shape text kit lifetime platform"
largest_circle=5
largest_folder=24

sources() {
    find . -name '*.[ch]' -not -path './include/*' -not -path './cmake/*' | cut -c3-
}

# Lines of "includes FILE HEADER", "defines FILE SYMBOL" and "needs FILE SYMBOL".
facts() {
    sources | xargs grep -H '^#include "' | sed -E 's/^(.*):#include "(.*)".*/includes \1 \2/'
    local built=()
    for source in $(sources); do
        [[ ! -e $objects/$source.o ]] || built+=("$source.o")
    done
    (cd "$objects" && nm -A -P -g "${built[@]}") | awk '{ sub(/\.o:$/, "", $1); print $3 == "U" ? "needs" : "defines", $1, $2 }'
}

check_uses() {
    facts | awk -v layers="$layers" -v largest="$largest_circle" '
        function layer_of(file) { sub(/[\/.].*/, "", file); return file }
        function check(from, to, how) {
            if (!(layer_of(from) in row))
                print from " is in no layer"
            else if (layer_of(from) != layer_of(to) && row[layer_of(to)] >= row[layer_of(from)])
                print from " uses " to " (" how "), which is not below it"
        }
        function walk(start, file,    count, next_files, i) {
            count = split(calls[file], next_files)
            for (i = 1; i <= count; i++)
                if (!((start, next_files[i]) in reaches)) {
                    reaches[start, next_files[i]]
                    walk(start, next_files[i])
                }
        }
        BEGIN {
            for (i = split(layers, rows); i > 0; i--)
                for (k = split(rows[i], names, ","); k > 0; k--)
                    row[names[k]] = i
        }
        $1 == "includes" && layer_of($3) in row { check($2, $3, "by include") }
        $1 == "defines" { home[$3] = $2; calls[$2] }
        $1 == "needs" { needer[NR] = $2; needed[NR] = $3 }
        END {
            for (i in needed)
                if (needed[i] in home) {
                    check(needer[i], home[needed[i]], needed[i])
                    calls[needer[i]] = calls[needer[i]] " " home[needed[i]]
                }
            for (file in calls)
                files[file]
            for (file in files)
                walk(file, file)
            for (file in files) {
                circle = ""
                for (other in files)
                    if ((file, other) in reaches && (other, file) in reaches)
                        circle = circle " " other
                if (split(circle, members) > largest)
                    print "more than " largest " files call each other in a circle:" circle
            }
        }'
}

check_secrets() {
    sources | grep -vE '^(context/|canvas/|lifetime)' | xargs grep -nH 'gc->' | sed 's/$/  <- a field of the context/' || true
    sources | grep -v '^renderer/' | xargs grep -nHE 'S2DI_TAIL_|offsetof\(s2d_sprite_vertex' |
        sed "s/$/  <- the sprite vertex's bytes/" || true
}

check_sizes() {
    sources | xargs dirname | sort | uniq -c |
        awk -v largest="$largest_folder" '$1 > largest { print $2 " has " $1 " files, which is over " largest }'
}

faults=$({ check_uses && check_secrets && check_sizes; } | sort -u)
[[ -z $faults ]] || { echo "$faults" && exit 1; }
