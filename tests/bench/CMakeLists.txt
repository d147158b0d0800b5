find_file(SIMPLE2D_BENCH_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF REQUIRED)
configure_file(${SIMPLE2D_BENCH_FONT} font.ttf COPYONLY)

target_sources(pixel_scenes PRIVATE scene.c player.c game_player.c)
target_compile_definitions(pixel_scenes PRIVATE BENCH_FONT="${SIMPLE2D_BENCH_FONT}")

find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(NOT TARGET OpenGL::OpenGL OR NOT TARGET OpenGL::EGL)
  message(STATUS "The benchmark needs libOpenGL and libEGL, and is left out")
  return()
endif()

function(set_up_bench_target target)
  target_include_directories(${target} PRIVATE .. ${PROJECT_SOURCE_DIR}/simple2d/include)
  target_compile_definitions(${target} PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(${target} PRIVATE m)
  simple2d_set_warnings(${target})
endfunction()

add_executable(bench main.c tables.c race.c scene.c player.c game_player.c peer_simple2d.c peer_gl.c
  probes.c ranking.c survey_calls.c survey_pixels.c survey_start.c stb.c)
target_include_directories(bench SYSTEM PRIVATE ${SIMPLE2D_STB_DIR})
simple2d_silence_warnings(stb.c)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
target_link_libraries(bench PRIVATE simple2d PkgConfig::cairo OpenGL::OpenGL OpenGL::EGL ${CMAKE_DL_LIBS})
set_up_bench_target(bench)

function(add_sdl_peer version with_ttf)
  add_library(bench_sdl${version} MODULE peer_sdl.c sdl_game.c scene.c)
  set_target_properties(bench_sdl${version} PROPERTIES PREFIX "")
  target_compile_definitions(bench_sdl${version} PRIVATE BENCH_SDL=${version} BENCH_TTF=$<BOOL:${with_ttf}>)
  target_link_libraries(bench_sdl${version} PRIVATE ${ARGN})
  set_up_bench_target(bench_sdl${version})
  add_dependencies(bench bench_sdl${version})
endfunction()

pkg_check_modules(sdl2 QUIET IMPORTED_TARGET sdl2>=2.0.22)
pkg_check_modules(sdl2_ttf QUIET IMPORTED_TARGET SDL2_ttf)
if(sdl2_FOUND)
  add_sdl_peer(2 "${sdl2_ttf_FOUND}" PkgConfig::sdl2 $<TARGET_NAME_IF_EXISTS:PkgConfig::sdl2_ttf>)
endif()

# A prefix that holds SDL3 may hold much else, which the library should not pick up: so this one has a list of its own.
find_package(SDL3 QUIET CONFIG HINTS ${SIMPLE2D_BENCH_PREFIX_PATH})
if(SDL3_FOUND)
  add_sdl_peer(3 FALSE SDL3::SDL3)
endif()

add_test(NAME bench_pictures COMMAND bench pictures ten ui animated game circles append-custom-1k-indexed)
set_tests_properties(bench_pictures PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0) # SDL is never quit
