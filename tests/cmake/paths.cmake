pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
add_library(test_art STATIC art/art.c)
target_link_libraries(test_art PUBLIC test_support PkgConfig::cairo)
simple2d_set_warnings(test_art)

add_executable(bench_paths bench/paths.c)
target_link_libraries(bench_paths PRIVATE test_art)
target_compile_definitions(bench_paths PRIVATE BENCH_TIGER="${PROJECT_SOURCE_DIR}/../shared/corpus/vector/tiger.svg")
simple2d_set_warnings(bench_paths)
