include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/warnings.cmake)

file(GLOB sources CONFIGURE_DEPENDS lifetime.c base/*.c base/parse/*.c glsl/*.c image/*.c gl/*.c resources/*.c
  renderer/*.c texture/*.c program/*.c context/*.c canvas/*.c sprite/*.c path/*.c path/*/*.c
  shape/*.c text/*.c kit/*.c)
add_library(simple2d ${sources})
add_library(simple2d::simple2d ALIAS simple2d)
set_target_properties(simple2d PROPERTIES
  OUTPUT_NAME simple2d-gl # an unrelated library installs libsimple2d
  VERSION ${SIMPLE2D_ABI_VERSION}.${PROJECT_VERSION}
  SOVERSION ${SIMPLE2D_ABI_VERSION}
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  DEFINE_SYMBOL S2D_BUILDING)
target_include_directories(simple2d PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(simple2d PUBLIC c_std_11)
simple2d_set_warnings(simple2d)
if(CMAKE_C_COMPILER_ID STREQUAL GNU) # it pairs up a point's two doubles through memory, which stalls
  file(GLOB_RECURSE shape_sources CONFIGURE_DEPENDS path/*.c shape/*.c)
  set_source_files_properties(${shape_sources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()

if(WIN32)
  target_compile_definitions(simple2d PRIVATE WIN32_LEAN_AND_MEAN NOMINMAX)
elseif(NOT APPLE) # where the same definition would hide names, not show them
  target_compile_definitions(simple2d PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
endif()
if(NOT WIN32)
  simple2d_link_system_libraries(m)
endif()
if(NOT MSVC)
  target_compile_options(simple2d PRIVATE -fno-math-errno) # so that a square root is one instruction
  # A parent project that names no build type would get a library several times slower.
  if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
    target_compile_options(simple2d PRIVATE $<$<CONFIG:>:-O2>)
  endif()
endif()
if(APPLE) # elsewhere it is part of the C library
  simple2d_link_system_libraries(iconv)
endif()
if(BUILD_SHARED_LIBS)
  target_compile_definitions(simple2d PUBLIC S2D_SHARED)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_compile_options(simple2d PRIVATE -fno-semantic-interposition)
    target_link_options(simple2d PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map")
  endif()
endif()

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.c)
add_custom_command(OUTPUT ${embedded} DEPENDS ${shaders} cmake/embed_shaders.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=${embedded}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed_shaders.cmake)
target_sources(simple2d PRIVATE ${embedded})

include(cmake/glad.cmake)
include(cmake/stb.cmake)
include(cmake/json.cmake)
include(cmake/xml.cmake)
include(cmake/platform.cmake)
include(cmake/text.cmake)

# Tests see the library's private headers and symbols too, which a shared library hides. This target is made here,
# where the dependencies' targets can be seen.
if(SIMPLE2D_BUILD_TESTS AND BUILD_SHARED_LIBS)
  add_library(simple2d_internals STATIC $<TARGET_OBJECTS:simple2d>)
  set_target_properties(simple2d_internals PROPERTIES LINKER_LANGUAGE C)
  target_link_libraries(simple2d_internals PUBLIC $<GENEX_EVAL:$<TARGET_PROPERTY:simple2d,LINK_LIBRARIES>>)
elseif(SIMPLE2D_BUILD_TESTS)
  add_library(simple2d_internals ALIAS simple2d)
endif()

if(SIMPLE2D_INSTALL)
  include(cmake/install.cmake)
endif()
