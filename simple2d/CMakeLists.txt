include(cmake/dependencies.cmake)
include(cmake/warnings.cmake)

file(GLOB sources CONFIGURE_DEPENDS base/*.c image/*.c gl/*.c core/*.c draw/*.c text/*.c)
add_library(simple2d ${sources})
add_library(simple2d::simple2d ALIAS simple2d)
set_target_properties(simple2d PROPERTIES OUTPUT_NAME simple2d-gl C_VISIBILITY_PRESET hidden)
target_include_directories(simple2d PUBLIC include PRIVATE .)
simple2d_set_warnings(simple2d)

set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
find_program(SIMPLE2D_GLAD glad REQUIRED)
add_custom_command(OUTPUT ${glad_dir}/src/gl.c
  COMMAND ${SIMPLE2D_GLAD} --reproducible --quiet --merge --api gl:core=3.3,gles2=3.0
    --extensions GL_ARB_buffer_storage,GL_EXT_buffer_storage,GL_KHR_debug --out-path ${glad_dir} c --mx)
target_sources(simple2d PRIVATE ${glad_dir}/src/gl.c)
set_source_files_properties(${glad_dir}/src/gl.c PROPERTIES COMPILE_OPTIONS -w)
target_include_directories(simple2d SYSTEM PRIVATE ${glad_dir}/include)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.c)
add_custom_command(OUTPUT ${embedded} DEPENDS ${shaders} cmake/embed_shaders.cmake
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=${embedded}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed_shaders.cmake)
target_sources(simple2d PRIVATE ${embedded})

target_link_libraries(simple2d PRIVATE m)
target_compile_definitions(simple2d PRIVATE _XOPEN_SOURCE=700)

find_path(SIMPLE2D_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(simple2d SYSTEM PRIVATE ${SIMPLE2D_STB_DIR})
set_source_files_properties(image/stb.c image/encode.c PROPERTIES COMPILE_OPTIONS -w)

target_sources(simple2d PRIVATE platform/headless.c platform/headless_egl.c platform/input.c platform/window.c platform/window_capture.c
  platform/window_glfw.c platform/glfw_context.c)
simple2d_add_dependency(glfw TARGETS glfw PACKAGE glfw3 PKG_CONFIG glfw3 REQUIRED)
simple2d_add_dependency(egl TARGETS OpenGL::EGL PKG_CONFIG egl REQUIRED)

include(cmake/json.cmake OPTIONAL)
include(cmake/text.cmake OPTIONAL)
