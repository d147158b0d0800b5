# The vector test again, on the back end for processors that have neither SSE2 nor NEON.
add_executable(unit_simd_scalar unit/simd.c)
target_link_libraries(unit_simd_scalar PRIVATE test_support)
target_compile_definitions(unit_simd_scalar PRIVATE S2DI_NO_SIMD)
simple2d_set_warnings(unit_simd_scalar)
add_test_run(unit_simd_scalar unit_simd_scalar)
