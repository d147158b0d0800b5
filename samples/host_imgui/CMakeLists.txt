# Built only where Dear ImGui, GLFW, the glad generator and a C++ compiler are all found.
include(CheckLanguage)
check_language(CXX)
simple2d_find(imgui imgui "" imgui "")
simple2d_find(glfw glfw glfw3 glfw3 glfw)
if(NOT imgui OR NOT glfw OR NOT SIMPLE2D_GLAD OR NOT CMAKE_CXX_COMPILER)
  message(STATUS "simple2d: the host_imgui sample is off. It needs Dear ImGui (on Debian, libimgui-dev).")
  return()
endif()
enable_language(CXX)

# The host's own GL loader, which has nothing to do with the library's.
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h VERBATIM
  COMMAND ${SIMPLE2D_GLAD} --reproducible --quiet --api gl:core=3.3 --extensions= --out-path ${glad} c)
add_library(host_glad STATIC ${glad}/src/gl.c)
target_include_directories(host_glad SYSTEM PUBLIC ${glad}/include)

add_sample(host_imgui main.cpp cube.cpp)
target_link_libraries(sample_host_imgui PRIVATE host_glad ${imgui} ${glfw} ${CMAKE_DL_LIBS})
target_compile_features(sample_host_imgui PRIVATE cxx_std_17)
