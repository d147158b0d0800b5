# Finding a dependency: the same search when the library is built and when its installed package is used.

function(simple2d_first_target result)
  set(${result} "" PARENT_SCOPE)
  foreach(candidate IN LISTS ARGN)
    if(TARGET ${candidate})
      set(${result} ${candidate} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets `result` to a target that the project already has, else to the system's, else to nothing.
function(simple2d_find result name package module targets)
  simple2d_first_target(target ${targets})
  if(NOT target AND package)
    find_package(${package} QUIET)
    simple2d_first_target(target ${targets})
  endif()
  # The build machine's pkg-config knows nothing of another platform, unless it has been pointed at one.
  # emcmake points it only for the first run of CMake, in which a fetched project may have found it.
  if(NOT target AND module AND
      (NOT CMAKE_CROSSCOMPILING OR (PKG_CONFIG_EXECUTABLE AND NOT EMSCRIPTEN) OR DEFINED ENV{PKG_CONFIG_LIBDIR}))
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(simple2d_${name} QUIET IMPORTED_TARGET ${module})
    endif()
    simple2d_first_target(target PkgConfig::simple2d_${name})
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()
