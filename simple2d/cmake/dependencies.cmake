# How the library takes on a dependency: a target that the parent project has, else the system's package, else a fetch.
include(FetchContent)
include(${CMAKE_CURRENT_LIST_DIR}/find.cmake)

# The dependencies that follow belong to this optional part. They are fetched only if its option is ON, not AUTO.
function(simple2d_begin_part part)
  if(SIMPLE2D_${part} AND NOT SIMPLE2D_${part} STREQUAL AUTO)
    set(simple2d_part_is_required TRUE PARENT_SCOPE)
  else()
    set(simple2d_part_is_required FALSE PARENT_SCOPE)
  endif()
endfunction()

# Downloads a project without building it, and sets <name>_SOURCE_DIR. FETCHCONTENT_SOURCE_DIR_SIMPLE2D_<NAME> can name
# a copy that is already here.
function(simple2d_fetch name url commit)
  message(STATUS "simple2d: ${name} is not installed, so it is fetched")
  FetchContent_Declare(simple2d_${name} GIT_REPOSITORY ${url} GIT_TAG ${commit} SOURCE_SUBDIR not-to-be-built)
  FetchContent_MakeAvailable(simple2d_${name})
  set(${name}_SOURCE_DIR ${simple2d_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# The same for a release's archive.
function(simple2d_fetch_archive name url sha256)
  message(STATUS "simple2d: ${name} is not installed, so it is fetched")
  if(NOT CMAKE_VERSION VERSION_LESS 3.24)
    set(timestamps DOWNLOAD_EXTRACT_TIMESTAMP FALSE)
  endif()
  FetchContent_Declare(simple2d_${name} URL ${url} URL_HASH SHA256=${sha256} ${timestamps} SOURCE_SUBDIR not-to-be-built)
  FetchContent_MakeAvailable(simple2d_${name})
  set(${name}_SOURCE_DIR ${simple2d_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# simple2d_add_dependency(<name>
#   TARGETS <target>...           names that a parent project, the package or the fetched project may give it
#   [PACKAGE <name>]              for find_package
#   [PKG_CONFIG <module>]         tried after PACKAGE, and named in simple2d.pc
#   [DEBIAN <package>]            what the .deb of the static library depends on
#   [GIT <url> COMMIT <hash>]     fetched if it is missing and required; built static, and installed beside the library
#   [FOLDER <folder>]             where the fetched project has its CMakeLists.txt, if not at the top
#   [OPTIONS <VARIABLE=value>...] for the fetched project
#   [REQUIRED]                    whatever the parts' options say
#   [FIND_ONLY])                  for a part that needs several: simple2d_link_dependency(<name>) does the rest
#
# Sets <name>_FOUND, links it privately to simple2d, and records it for the installed package.
function(simple2d_add_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "REQUIRED;FIND_ONLY" "PACKAGE;PKG_CONFIG;DEBIAN;GIT;COMMIT;FOLDER"
    "TARGETS;OPTIONS")
  simple2d_find(target ${name} "${arg_PACKAGE}" "${arg_PKG_CONFIG}" "${arg_TARGETS}")
  if(NOT target AND arg_GIT AND (arg_REQUIRED OR simple2d_part_is_required))
    _simple2d_build_fetched(${name} ${arg_GIT} ${arg_COMMIT} "${arg_FOLDER}" ${arg_OPTIONS})
    simple2d_first_target(target ${arg_TARGETS})
    set(arg_DEBIAN "")
  endif()
  if(NOT target AND arg_REQUIRED)
    message(FATAL_ERROR "simple2d needs ${name}. Install it (on Debian, ${arg_DEBIAN}).")
  endif()
  set_target_properties(simple2d PROPERTIES
    S2DI_${name}_TARGET "${target}"
    S2DI_${name}_SEARCH "${name} \"${arg_PACKAGE}\" \"${arg_PKG_CONFIG}\" \"${arg_TARGETS}\""
    S2DI_${name}_MODULE "${arg_PKG_CONFIG}"
    S2DI_${name}_DEBIAN "${arg_DEBIAN}")
  if(NOT target)
    set(${name}_FOUND FALSE PARENT_SCOPE)
    return()
  endif()
  set(${name}_FOUND TRUE PARENT_SCOPE)
  if(NOT arg_FIND_ONLY)
    simple2d_link_dependency(${name})
  endif()
endfunction()

# The installed package searches again, since a target's name and paths here mean nothing there.
function(simple2d_link_dependency name)
  get_property(target TARGET simple2d PROPERTY S2DI_${name}_TARGET)
  target_link_libraries(simple2d PRIVATE $<BUILD_INTERFACE:${target}>)
  set_property(TARGET simple2d APPEND PROPERTY S2DI_DEPENDENCIES ${name})
endfunction()

# For libraries that come with the system, and need no search.
function(simple2d_link_system_libraries)
  target_link_libraries(simple2d PRIVATE ${ARGN})
  set_property(TARGET simple2d APPEND PROPERTY S2DI_SYSTEM_LIBRARIES ${ARGN})
endfunction()

function(_simple2d_build_fetched name url commit folder)
  simple2d_fetch(${name} ${url} ${commit})
  set(exclusion EXCLUDE_FROM_ALL)
  if(SIMPLE2D_INSTALL AND NOT BUILD_SHARED_LIBS) # a static library's users link these too
    set(exclusion "")
  endif()
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that its option() calls give way to these variables
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # CMake 4 refuses a project that asks for less
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(BUILD_SHARED_LIBS OFF)
  foreach(option IN LISTS ARGN)
    string(REGEX MATCH "^([^=]+)=(.*)$" option "${option}")
    set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
  endforeach()
  add_subdirectory(${${name}_SOURCE_DIR}/${folder} ${CMAKE_CURRENT_BINARY_DIR}/fetched/${name} ${exclusion})
endfunction()
