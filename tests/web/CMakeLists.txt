# What run.sh plays in a browser: the pixel tests as one program, and a window that tells what it is given.
include(${PROJECT_SOURCE_DIR}/samples/web/bundle.cmake)
get_filename_component(tests_dir .. ABSOLUTE)

simple2d_fetch(cmocka https://gitlab.com/cmocka/cmocka.git cmocka-1.1.5)
add_library(cmocka STATIC ${cmocka_SOURCE_DIR}/src/cmocka.c)
target_include_directories(cmocka SYSTEM PUBLIC ${cmocka_SOURCE_DIR}/include)
target_compile_definitions(cmocka PUBLIC _UINTPTR_T_DEFINED PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H)
target_compile_options(cmocka PRIVATE -w)

# Left out: those that need EGL, threads, another library or a desktop's GL.
file(GLOB programs CONFIGURE_DEPENDS ${tests_dir}/pixel/*.c)
list(FILTER programs EXCLUDE REGEX "/(guest|scenes)\\.c$")
list(APPEND programs ${tests_dir}/unit/simd.c)
file(GLOB support_sources CONFIGURE_DEPENDS ${tests_dir}/support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${tests_dir} $<TARGET_PROPERTY:simple2d,INCLUDE_DIRECTORIES>)
target_compile_definitions(test_support PUBLIC S2D_SOURCE_DIR="/source" PRIVATE S2D_DEFAULT_CORPUS="/corpus")
target_compile_options(test_support PUBLIC -msimd128)
target_link_libraries(test_support PUBLIC simple2d cmocka)

add_bundle(pixel_tests ${programs})
target_link_libraries(pixel_tests PRIVATE test_support)
target_link_libraries(pixel_tests PRIVATE -sASYNCIFY=0 -sEXIT_RUNTIME) # here, they follow the library's options
list(TRANSFORM programs REPLACE ".*/(.*)\\.c$" "\\1")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/pixel_tests.txt "${programs}")

# Unoptimised, its parser's frames overflow a browser's stack before they reach its limit on nesting.
if(TARGET jansson)
  target_compile_options(jansson PRIVATE -O1)
endif()
