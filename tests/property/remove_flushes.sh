#!/usr/bin/env bash
# Shows that the batching oracle can fail. It builds a copy of the library in which a flush can be told to ignore one
# reason, and runs the oracle without each in turn. Usage: tests/property/remove_flushes.sh [SCRIPT_COUNT]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
count=${1:-800}
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -r CMakeLists.txt simple2d shaders tests docs samples "$copy"
[[ ! -e README.md ]] || cp README.md "$copy"
cd "$copy"

# Only a flush that would draw is ignored, and the reference run keeps the one after each call.
sed -i -e '1i #include <stdlib.h>' -e '/^static void take_batch(/a if (!s2di_renderer_is_empty(\&gc->renderer) \&\& (int)reason == atoi(getenv("REMOVED"))) return;' \
    simple2d/context/gpu_sink.c
sed -i 's/s2d_flush(s->gc);/s2di_flush(s->gc, atoi(getenv("REMOVED")) == 0);/' tests/support/script.c
grep -q REMOVED simple2d/context/gpu_sink.c && grep -q REMOVED tests/support/script.c
cmake -S . -B build -G Ninja -DSIMPLE2D_BUILD_TESTS=ON -DSIMPLE2D_BUILD_SAMPLES=OFF >build.log
cmake --build build --target property_oracle >>build.log || { cat build.log && exit 1; }

run_oracle() {
    REMOVED=$1 timeout $((30 + count / 10)) build/tests/property_oracle "$count" >oracle.log 2>&1
}

run_oracle -1 || { cat oracle.log && echo "The oracle fails with nothing removed." && exit 1; }
number=0
missed=0
while read -r reason; do
    status=0
    run_oracle $((number++)) 2>/dev/null || status=$?
    if ((status == 0)); then
        verdict="MISSED"
        missed=$((missed + 1))
    elif grep -q '^Seed' oracle.log; then
        verdict="caught: $(grep -m 1 '^Seed' oracle.log)"
    elif ((status == 124)); then
        verdict="caught: it never ends"
    else
        verdict="caught: it fails outright"
    fi
    printf '%-26s %s\n' "$reason" "$verdict"
done < <(sed -n 's/^    \(S2D_FLUSH_[A-Z_]*\),.*/\1/p' simple2d/include/simple2d/context.h)
((number > 0 && missed == 0))
