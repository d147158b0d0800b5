add_executable(bench_text bench/text/main.c)
target_compile_definitions(bench_text PRIVATE _POSIX_C_SOURCE=200809L PROSE="${PROJECT_SOURCE_DIR}/README.md")
target_link_libraries(bench_text PRIVATE simple2d m)
simple2d_set_warnings(bench_text)
