# The library, its headers, its CMake package and simple2d.pc. Every path in them is relative, so the prefix can move.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/simple2d)
set(pc_dir ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(TARGETS simple2d EXPORT simple2d INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT simple2d NAMESPACE simple2d:: FILE simple2dTargets.cmake DESTINATION ${package_dir})

# Whoever links the static library links its dependencies too.
if(NOT BUILD_SHARED_LIBS)
  get_property(dependencies TARGET simple2d PROPERTY S2DI_DEPENDENCIES)
endif()
foreach(name IN LISTS dependencies)
  get_property(search TARGET simple2d PROPERTY S2DI_${name}_SEARCH)
  get_property(module TARGET simple2d PROPERTY S2DI_${name}_MODULE)
  string(APPEND config_searches "_simple2d_need(${search})\n")
  string(APPEND pc_requires " ${module}")
endforeach()

configure_file(cmake/simple2dConfig.cmake.in simple2dConfig.cmake @ONLY)
write_basic_package_version_file(simple2dConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/simple2dConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/simple2dConfigVersion.cmake
  cmake/find.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(BUILD_SHARED_LIBS)
  set(pc_cflags " -DS2D_SHARED")
  if(NOT WIN32)
    set(pc_libs " -Wl,-rpath,\${libdir}")
  endif()
elseif(APPLE)
  set(pc_libs " -liconv")
elseif(NOT MSVC)
  set(pc_libs " -lm")
endif()
configure_file(cmake/simple2d.pc.in simple2d.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/simple2d.pc DESTINATION ${pc_dir})
