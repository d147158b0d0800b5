# The window and the headless context. A part that is off keeps its public calls, which report how to turn it on.
include(${CMAKE_CURRENT_LIST_DIR}/web_page.cmake)
target_sources(simple2d PRIVATE platform/event_queue.c platform/headless.c platform/input.c platform/input_calls.c
  platform/keys.c platform/spreading.c platform/window.c platform/window_settings.c)
if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/browser.cmake)
  return()
endif()
target_sources(simple2d PRIVATE platform/window_capture.c)

if(SIMPLE2D_HEADLESS AND NOT WIN32 AND NOT APPLE)
  simple2d_add_dependency(egl TARGETS OpenGL::EGL PKG_CONFIG egl DEBIAN libegl-dev)
endif()

# With no EGL, headless needs GLFW too.
if(SIMPLE2D_WINDOW OR (SIMPLE2D_HEADLESS AND NOT egl_FOUND))
  simple2d_begin_part(WINDOW)
  if(NOT simple2d_part_is_required AND NOT egl_FOUND)
    simple2d_begin_part(HEADLESS)
  endif()
  find_program(SIMPLE2D_WAYLAND_SCANNER wayland-scanner) # GLFW stops without it, unless Wayland is turned off
  mark_as_advanced(SIMPLE2D_WAYLAND_SCANNER)
  if(NOT SIMPLE2D_WAYLAND_SCANNER)
    set(no_wayland GLFW_BUILD_WAYLAND=OFF)
  endif()
  simple2d_add_dependency(glfw TARGETS glfw glfw::glfw PACKAGE glfw3 PKG_CONFIG glfw3 DEBIAN libglfw3-dev
    GIT https://github.com/glfw/glfw.git COMMIT d9d6f0f1f967807ffade6598ea9a631ebaf37a56 # 3.5.1
    OPTIONS GLFW_BUILD_DOCS=OFF GLFW_BUILD_EXAMPLES=OFF GLFW_BUILD_TESTS=OFF ${no_wayland})
endif()
if(glfw_FOUND)
  target_sources(simple2d PRIVATE platform/glfw/context.c)
  if(NOT WIN32)
    simple2d_link_system_libraries(pthread ${CMAKE_DL_LIBS})
  endif()
endif()

if(SIMPLE2D_WINDOW AND glfw_FOUND)
  set(window glfw)
  target_sources(simple2d PRIVATE platform/glfw/events.c platform/glfw/monitors.c platform/glfw/settings.c
    platform/glfw/wayland.c platform/glfw/window.c)
else()
  set(window off)
  target_sources(simple2d PRIVATE platform/window_off.c)
endif()
if(egl_FOUND)
  simple2d_link_system_libraries(pthread)
  set(headless egl)
  target_sources(simple2d PRIVATE platform/headless_egl.c)
elseif(SIMPLE2D_HEADLESS AND glfw_FOUND)
  set(headless glfw)
  target_sources(simple2d PRIVATE platform/glfw/headless.c)
else()
  set(headless off)
  target_sources(simple2d PRIVATE platform/headless_off.c)
endif()
set_target_properties(simple2d PROPERTIES S2DI_WINDOW ${window} S2DI_HEADLESS ${headless})

message(STATUS "simple2d: window: ${window}, headless: ${headless}")
if(SIMPLE2D_WINDOW AND NOT glfw_FOUND)
  message(WARNING "simple2d is being built without windows, because GLFW was not found. Install it (on Debian, "
    "libglfw3-dev), or pass -DSIMPLE2D_WINDOW=ON to fetch it, or -DSIMPLE2D_WINDOW=OFF if this is what you want.")
endif()
