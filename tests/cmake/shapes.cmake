pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
target_link_libraries(property_shapes_cairo PRIVATE PkgConfig::cairo)
