# A user's project, with no fonts: the README's first program, and the window that the tests drive.
cmake_minimum_required(VERSION 3.21)
project(consumer C)
get_filename_component(root ../../.. ABSOLUTE)
add_subdirectory(${root} simple2d)

file(READ ${root}/README.md readme)
string(REGEX MATCH "```c\n([^`]*)```" block "${readme}")
file(CONFIGURE OUTPUT first.c CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(first ${CMAKE_CURRENT_BINARY_DIR}/first.c)
target_link_libraries(first PRIVATE simple2d::simple2d)
simple2d_add_web_page(first)

add_executable(probe ../probe.c)
target_link_libraries(probe PRIVATE simple2d::simple2d)
target_link_options(probe PRIVATE -O1 -sEXPORTED_RUNTIME_METHODS=FS)
simple2d_set_warnings(probe)
