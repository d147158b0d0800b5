# A project of its own, which tests/bench/run.sh builds with Emscripten.
cmake_minimum_required(VERSION 3.21)
project(bench_browser C)
add_subdirectory(../../.. simple2d)
add_executable(bench_browser sprites.c)
target_link_libraries(bench_browser PRIVATE simple2d::simple2d)
target_link_options(bench_browser PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_malloc -sEXPORTED_RUNTIME_METHODS=HEAPU8)
