pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
target_link_libraries(property_png_cairo PRIVATE PkgConfig::cairo)
get_target_property(zlib_target simple2d S2DI_zlib_TARGET)
target_compile_definitions(property_png_cairo PRIVATE HAS_ZLIB=$<BOOL:${zlib_target}>)
