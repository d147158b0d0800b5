#!/usr/bin/env bash
# Builds and runs the tests. Arguments go to ctest: tests/run.sh -R pixel_sprite
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

source .ci/packages.sh
install_packages "${test_packages[@]}"

cmake --preset test -DSIMPLE2D_WARNINGS_AS_ERRORS="${SIMPLE2D_WARNINGS_AS_ERRORS:-OFF}"
cmake --build --preset test
ctest --preset test --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
