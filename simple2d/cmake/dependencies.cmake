# How the library takes on a dependency. Each topic's file in this folder uses these.
include(FetchContent)
find_package(PkgConfig QUIET)

# simple2d_add_dependency(<name>
#   TARGETS <target>...          names that a parent project, the package or the fetched project may give it
#   [PACKAGE <name>]             for find_package
#   [PKG_CONFIG <module>]        tried after PACKAGE, and named in simple2d.pc
#   [GIT <url> COMMIT <hash>]    fetched if the system has none
#   [OPTIONS <VARIABLE=value>...] for the fetched project
#   [REQUIRED])
#
# Links it privately to simple2d, records it for the installed package, and sets <name>_FOUND. With FIND_ONLY it only
# sets <name>_FOUND, for a part that needs several; simple2d_link_dependency(<name>) then does the rest.
function(simple2d_add_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "REQUIRED;FIND_ONLY" "PACKAGE;PKG_CONFIG;GIT;COMMIT" "TARGETS;OPTIONS")
  _simple2d_first_target(target ${arg_TARGETS})
  if(NOT target AND arg_PACKAGE)
    find_package(${arg_PACKAGE} QUIET)
    _simple2d_first_target(target ${arg_TARGETS})
  endif()
  if(NOT target AND arg_PKG_CONFIG AND PKG_CONFIG_FOUND)
    pkg_check_modules(simple2d_${name} QUIET IMPORTED_TARGET ${arg_PKG_CONFIG})
    _simple2d_first_target(target PkgConfig::simple2d_${name})
  endif()
  if(NOT target AND arg_REQUIRED)
    message(FATAL_ERROR "simple2d needs ${name}, which was not found.")
  endif()
  set_property(TARGET simple2d PROPERTY S2DI_${name}_TARGET "${target}")
  if(target)
    set(${name}_FOUND TRUE PARENT_SCOPE)
    if(NOT arg_FIND_ONLY)
      simple2d_link_dependency(${name})
    endif()
  else()
    set(${name}_FOUND FALSE PARENT_SCOPE)
  endif()
endfunction()

function(simple2d_link_dependency name)
  get_property(target TARGET simple2d PROPERTY S2DI_${name}_TARGET)
  target_link_libraries(simple2d PRIVATE ${target})
endfunction()

function(_simple2d_first_target result)
  set(${result} "" PARENT_SCOPE)
  foreach(candidate IN LISTS ARGN)
    if(TARGET ${candidate})
      set(${result} ${candidate} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()
