if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . $<TARGET_PROPERTY:simple2d,INCLUDE_DIRECTORIES>)
target_include_directories(test_support SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/simple2d/glad/include)
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L S2D_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PRIVATE S2D_DEFAULT_CORPUS="${PROJECT_SOURCE_DIR}/../shared/corpus")
target_link_libraries(test_support PUBLIC simple2d_internals PkgConfig::cmocka Threads::Threads m)
simple2d_set_warnings(test_support)

# Each run has a folder of its own to write in.
function(add_test_run name program)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/work/${name})
  file(MAKE_DIRECTORY ${folder})
  add_test(NAME ${name} COMMAND ${program} WORKING_DIRECTORY ${folder})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${ARGN}" TIMEOUT 300)
endfunction()

# One program for each file. Pixel tests also run on OpenGL ES, and on GL 3.3 with no buffer storage.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} unit/*.c pixel/*.c property/*.c)
foreach(source IN LISTS test_sources)
  string(REGEX REPLACE "(.*)/(.*)\\.c" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  simple2d_set_warnings(${name})
  add_test_run(${name} ${name})
  if(source MATCHES "^pixel/")
    add_test_run(${name}.gles ${name} S2D_TEST_GLES=1 MESA_GLES_VERSION_OVERRIDE=3.0)
    add_test_run(${name}.gl33 ${name} MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
      "MESA_EXTENSION_OVERRIDE=-GL_ARB_buffer_storage -GL_ARB_gpu_shader5 -GL_KHR_debug")
  endif()
endforeach()

# A Windows build has the pixel tests and the window tests. The rest need POSIX, or Linux's tools.
if(WIN32)
  target_compile_options(test_support PUBLIC -include ${CMAKE_CURRENT_SOURCE_DIR}/platforms/posix_on_windows.h)
  include(cmake/window.cmake)
  return()
endif()

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/bench/CMakeLists.txt)
  add_subdirectory(bench)
endif()

# Topics whose tests need more than that.
file(GLOB topics CONFIGURE_DEPENDS cmake/*.cmake)
foreach(topic IN LISTS topics)
  include(${topic})
endforeach()
